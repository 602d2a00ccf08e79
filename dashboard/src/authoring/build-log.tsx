import { Anchor, Stack } from '@mantine/core';
import type { WorkflowBuild } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { Loaded } from '@/ui/loaded';
import { BuildView } from './build-view';
import { chatOf } from './side';
import { useLiveBuild } from './use-live-build';

/** One build, away from its workflow's page: the live work log, the outcome, any proposal, and a link. */
export function BuildLog({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useQuery(queries.build(id))} lines={2}>
      {(build) => <Followed known={build} />}
    </Loaded>
  );
}

function Followed({ known }: { known: WorkflowBuild }): ReactNode {
  const { build, log } = useLiveBuild(known);

  return (
    <Stack gap="xs">
      <BuildView build={build} log={log} />
      {build.workflow_id && (
        <Anchor component={Link} href={chatOf(build.workflow_id)} size="sm" w="fit-content">
          Open the workflow
        </Anchor>
      )}
    </Stack>
  );
}
