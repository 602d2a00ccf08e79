import { Button, Drawer, Group, Stack, Text, Title } from '@mantine/core';
import type { AuditEntry } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { moveDialog, useOpenMoveId } from '@/confirmations/dialog-address';
import { dateTime } from '@/format/time';
import { runDrawer, useDrawerAddress } from '@/runs/drawer-address';
import { Empty } from '@/ui/empty';
import { Facts } from '@/ui/facts';
import { JsonView } from '@/ui/json-view';
import { Loaded } from '@/ui/loaded';
import { setParams, useParam } from '@/ui/use-address';
import { actorName, moveIdOf } from './entry';
import { showOnly } from './filter';
import { wordEntry } from './wording';

const UNDER_THE_RUN_DRAWER = 190;
const NO_ENTRY = <Empty icon={SearchX} title="There is no such entry" />;

/** Shows the entry that `?entry=` names, whatever the filters select. */
export function EntryDrawer(): ReactNode {
  const seq = useParam('entry');
  const { runId, toStart } = useDrawerAddress();
  const covered = [useOpenMoveId(), runId, toStart].some((open) => open !== null);

  return (
    <Drawer
      opened={seq !== null}
      onClose={() => setParams({ entry: null })}
      position="right"
      size="min(36rem, 100vw)"
      title={`Audit entry ${seq ?? ''}`}
      overlayProps={{ backgroundOpacity: 0.12 }}
      zIndex={UNDER_THE_RUN_DRAWER}
      closeOnEscape={!covered}
      trapFocus={!covered}
    >
      {seq !== null && (/^\d{1,14}$/.test(seq) ? <OpenEntry seq={Number(seq)} /> : NO_ENTRY)}
    </Drawer>
  );
}

function OpenEntry({ seq }: { seq: number }): ReactNode {
  return (
    <Loaded query={useQuery({ ...queries.auditEntry(seq), staleTime: 0 })} lines={6}>
      {(entry) => (entry ? <EntryView entry={entry} /> : NO_ENTRY)}
    </Loaded>
  );
}

function EntryView({ entry }: { entry: AuditEntry }): ReactNode {
  const { action, at, actor, subject, run_id, details, hash, prev_hash } = entry;
  const moveId = moveIdOf(entry);

  return (
    <Stack>
      <Facts
        of={[
          ['Action', action],
          ['In words', wordEntry(entry)],
          ['Time', dateTime(at, { seconds: true })],
          ['Actor', actorName(entry)],
          ['Subject', subject],
          ['Run', run_id],
        ]}
      />
      <Group gap="xs">
        {run_id && <Action onClick={() => runDrawer.show(run_id)}>Open the run</Action>}
        {moveId && <Action onClick={() => moveDialog.show(moveId)}>Open the fund move</Action>}
        {run_id && <Action onClick={() => showOnly({ run_id })}>Entries of this run</Action>}
        {subject && <Action onClick={() => showOnly({ subject })}>Entries on this subject</Action>}
      </Group>
      <Part title="Details">
        <JsonView label="Details" value={details} />
      </Part>
      <Part title="Actor">
        <JsonView label="Actor" value={actor} />
      </Part>
      <Part title="Chain">
        <Facts
          of={[
            ['Hash', <Hash key="own" value={hash} />],
            ['Previous hash', <Hash key="previous" value={prev_hash} />],
          ]}
        />
      </Part>
    </Stack>
  );
}

function Action({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <Button variant="default" size="xs" onClick={onClick}>
      {children}
    </Button>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={6}>
      <Title order={3}>{title}</Title>
      {children}
    </Stack>
  );
}

function Hash({ value }: { value: string }): ReactNode {
  return (
    <Text span ff="monospace" size="xs">
      {value}
    </Text>
  );
}
