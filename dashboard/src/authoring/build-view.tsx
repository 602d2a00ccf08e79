import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { ProposalCard } from '@/proposals/proposal-card';
import { FailedAttemptView, OpenAttempt } from './attempts';
import classes from './authoring.module.css';
import { Outcome } from './outcome';
import type { LiveBuild } from './use-live-build';
import { hasAttemptsLeft } from './work-log';

/** A build's work log, and what came of it. */
export function BuildView({ build, log }: LiveBuild): ReactNode {
  const isWorking = build.status === 'building' && hasAttemptsLeft(log);
  const fixed = isWorking || build.status === 'committed';

  return (
    <Stack gap={6} className={classes.log}>
      {log.failed.map((failed) => (
        <FailedAttemptView key={failed.attempt} failed={failed} fixed={fixed} />
      ))}
      {isWorking && <OpenAttempt log={log} marked={build.from_version !== null} />}
      <Outcome build={build} />
      {build.proposal_id && <ProposalCard id={build.proposal_id} />}
    </Stack>
  );
}
