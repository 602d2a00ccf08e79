import { Badge, Group, Modal, Stack, Text } from '@mantine/core';
import type { Workflow, WorkflowVersion } from '@purser/shared-types';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { GoBackButton } from '@/authoring/go-back-button';
import { JsonEditor } from '@/definitions/json-editor';
import { toText } from '@/definitions/json-text';
import { dateTime } from '@/format/time';
import { label } from '@/format/words';
import { RunsTable } from '@/runs/runs-table';
import { DataTable, RowLink } from '@/ui/data-table';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Paged } from '@/ui/paged';
import { Section } from '@/ui/section';
import { RelativeTime } from '@/ui/time';
import { setParams, useParam } from '@/ui/use-address';

export function HistoryTab({ workflow }: { workflow: Workflow }): ReactNode {
  const { id } = workflow;
  const runs = useInfiniteQuery(queries.runs({ workflow_id: id }));
  const versions = useQuery(queries.workflowVersions(id));

  return (
    <Stack>
      <Section title="Runs">
        <Paged query={runs} empty={<Empty icon={Activity} title="No runs yet" />}>
          {(items) => <RunsTable runs={items} />}
        </Paged>
      </Section>
      <Section
        title="Versions"
        description="Each save makes a version. A run keeps the one that it began with. Open one to read it, or to go back to it."
      >
        <Loaded query={versions}>{(all) => <Versions workflow={workflow} versions={all} />}</Loaded>
      </Section>
    </Stack>
  );
}

/** Newest first. */
function Versions({ workflow, versions }: { workflow: Workflow; versions: WorkflowVersion[] }): ReactNode {
  const asked = useParam('version');
  const open = versions.find(({ version }) => String(version) === asked);

  return (
    <>
      <DataTable
        label="Versions"
        rows={versions}
        rowKey={({ version }) => version}
        columns={[
          {
            header: 'Version',
            cell: (each) => (
              <Group gap={6}>
                <RowLink onClick={() => setParams({ version: String(each.version) })}>
                  Version {each.version}
                </RowLink>
                {each === versions[0] && <Badge color="gray">Current</Badge>}
              </Group>
            ),
          },
          { header: 'Changed', wide: true, wraps: true, cell: (each) => changesIn(each, versions) },
          { header: 'Saved by', wraps: true, cell: ({ saved_by }) => saved_by.name },
          { header: 'Saved', end: true, cell: ({ saved_at }) => <RelativeTime at={saved_at} /> },
        ]}
      />
      <Modal
        opened={open !== undefined}
        onClose={() => setParams({ version: null })}
        title={open && `Version ${open.version}`}
        size="xl"
      >
        {open && (
          <Stack gap="sm">
            <Group justify="space-between" gap="xs">
              <Text size="sm" c="dimmed">
                Saved by {open.saved_by.name} on {dateTime(open.saved_at)}.
              </Text>
              <GoBackButton workflow={workflow} version={open.version} size="xs" />
            </Group>
            <JsonEditor label={`Definition of version ${open.version}`} value={toText(open.definition)} />
          </Stack>
        )}
      </Modal>
    </>
  );
}

function changesIn({ version, definition }: WorkflowVersion, versions: WorkflowVersion[]): string {
  const before = versions.find((each) => each.version === version - 1)?.definition;
  if (!before) return 'Created';
  const changed = Object.entries(definition).filter(
    ([name, now]) => toText(now) !== toText(Reflect.get(before, name)),
  );
  return label(changed.map(([name]) => name).join(', ') || 'nothing');
}
