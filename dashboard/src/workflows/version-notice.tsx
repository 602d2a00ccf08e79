import { Alert, Button } from '@mantine/core';
import type { Run } from '@purser/shared-types';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { NO_RUN, showRun } from './shown-run';

export function VersionNotice({
  current,
  run,
  latest,
}: {
  current: number;
  run?: Run;
  latest?: Run;
}): ReactNode {
  const { id, workflow_version: used } = run ?? latest ?? {};
  if (!id || !used || used === current) return null;

  return (
    <Alert color={run ? 'yellow' : 'gray'} icon={<History />} role="status">
      <div>
        {run
          ? `This is version ${used}, which this run used. The workflow is now at version ${current}.`
          : `Version ${current} has not run yet. The latest run used version ${used}.`}
      </div>
      <Button mt={6} size="compact-sm" variant="default" onClick={() => showRun(run ? NO_RUN : id)}>
        {run ? `Show version ${current}` : 'Show that run'}
      </Button>
    </Alert>
  );
}
