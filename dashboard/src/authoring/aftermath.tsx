import { Text } from '@mantine/core';
import type { Workflow, WorkflowBuild } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { FieldMessages } from '@/ui/field-messages';
import { GoBackButton } from './go-back-button';

/** Under the latest build that saved: what its save warned of, and the way back, while they still apply. */
export function Aftermath({ build, workflow }: { build: WorkflowBuild; workflow: Workflow }): ReactNode {
  const isOvertaken = workflow.version > (build.version ?? 0);
  const last = useQuery({ ...queries.buildEvents(build.id), enabled: !isOvertaken }).data?.at(-1);

  if (isOvertaken) {
    return (
      <Text size="xs" c="dimmed">
        The workflow is now at version {workflow.version}.
      </Text>
    );
  }
  // That it is a draft again is in the build's own reply.
  const warnings = (last?.type === 'workflow.commit' ? last.data.workflow.warnings : []).filter(
    ({ code }) => code !== 'back_to_draft',
  );
  return (
    <>
      <FieldMessages kind="warning" messages={warnings} />
      {build.from_version !== null && (
        <GoBackButton workflow={workflow} version={build.from_version} size="xs" />
      )}
    </>
  );
}
