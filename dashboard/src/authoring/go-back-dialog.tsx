import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import type { Workflow, WorkflowVersion } from '@purser/shared-types';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { ErrorAlert } from '@/ui/error-alert';
import { Loaded } from '@/ui/loaded';
import { toast } from '@/ui/toast';
import { setParams, useParam } from '@/ui/use-address';
import { VersionDialog } from '@/workflows/version-dialog';
import { ChangesView } from './changes-view';
import { changesBetween } from './differences';

const close = (): void => setParams({ back: null });

/** Asks before going back to the version in `?back=`, and shows what that would change. */
export function GoBackDialog({ workflow }: { workflow: Workflow }): ReactNode {
  const asked = useParam('back');
  const opened = useCan('admin') && asked !== null;
  const versions = useQuery({ ...queries.workflowVersions(workflow.id), enabled: opened });

  return (
    <VersionDialog
      title={asked && `Go back to version ${asked}?`}
      size="lg"
      opened={opened}
      onClose={close}
      workflow={workflow}
    >
      {(seen) => (
        <Loaded query={versions}>
          {(all) => {
            const target = all.find(({ version }) => String(version) === asked);
            if (target) return <GoBackForm workflow={seen} target={target} />;
            return opened && <Text size="sm">There is no such version.</Text>;
          }}
        </Loaded>
      )}
    </VersionDialog>
  );
}

function GoBackForm({ workflow, target }: { workflow: Workflow; target: WorkflowVersion }): ReactNode {
  const { version, definition } = target;
  const changes = changesBetween(workflow, definition);
  const needsOptIn = definition.allow_autonomous_fund_moves && !workflow.allow_autonomous_fund_moves;
  const [agreed, setAgreed] = useState(false);
  const revert = useMutation({
    mutationFn: () =>
      api.workflows.revert(workflow.id, workflow.version, {
        version,
        ...(needsOptIn && { confirm_autonomous_fund_moves: agreed }),
      }),
    meta: { inline: true },
    onSuccess(saved) {
      toast.done(`Went back to version ${version}, saved as version ${saved.version}.`);
      for (const { message } of saved.warnings) toast.warned(message);
      setParams({ back: null, shown: null });
    },
  });

  return (
    <Stack gap="sm">
      <Text size="sm">
        {changes.length === 0
          ? `Version ${version} is the same as the current version.`
          : `It is saved as a new version, and version ${workflow.version} stays in the history.`}
        {changes.length > 0 &&
          workflow.status === 'published' &&
          ' This workflow is published, so it applies to the next run. If it adds or alters a fund move, the workflow becomes a draft instead.'}
      </Text>
      <ChangesView changes={changes} />
      {needsOptIn && (
        <Checkbox
          label="Allow autonomous fund moves"
          description={`Version ${version} lets runs that a trigger starts propose spot trades. A person still confirms every trade.`}
          checked={agreed}
          onChange={({ currentTarget }) => setAgreed(currentTarget.checked)}
        />
      )}
      <ErrorAlert error={revert.error} title="Nothing was changed" />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={close} data-autofocus>
          Cancel
        </Button>
        <Button
          disabled={changes.length === 0 || (needsOptIn && !agreed)}
          loading={revert.isPending}
          onClick={() => revert.mutate()}
        >
          Go back
        </Button>
      </Group>
    </Stack>
  );
}
