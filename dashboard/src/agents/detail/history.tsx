import { Card, Text } from '@mantine/core';
import type { Agent, Dropped, RiskTier, Run } from '@purser/shared-types';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { ownerOf, useNameOf } from '@/definitions/names';
import { SOURCE_NAMES } from '@/format/words';
import { runDrawer } from '@/runs/drawer-address';
import { RUN_COLUMNS } from '@/runs/runs-table';
import { DataTable, RowLink } from '@/ui/data-table';
import { Empty } from '@/ui/empty';
import { Paged } from '@/ui/paged';
import { RelativeTime } from '@/ui/time';

export function History({ agent }: { agent: Agent }): ReactNode {
  const runs = useInfiniteQuery(queries.runs({ agent_id: agent.id }));
  const empty = (
    <Empty icon={Activity} title="No runs yet">
      Each run shows here with what started it, the tier that it got and anything that was dropped.
    </Empty>
  );

  return (
    <Card>
      <Paged query={runs} empty={empty}>
        {(items) => <HistoryTable runs={items} agentId={agent.id} />}
      </Paged>
    </Card>
  );
}

function HistoryTable({ runs, agentId }: { runs: Run[]; agentId: string }): ReactNode {
  const nameOf = useNameOf();
  const source = (run: Run): string =>
    SOURCE_NAMES[run.trigger_source] + (run.workflow_id === null ? '' : `, in ${nameOf(ownerOf(run))}`);

  return (
    <DataTable
      label="History"
      rows={runs.map((run) => ({ ...run, ...tiersOf(run, agentId) }))}
      rowKey={({ id }) => id}
      columns={[
        {
          header: 'Run',
          wraps: true,
          cell: (run) => (
            <>
              <RowLink onClick={() => runDrawer.show(run.id)}>
                <RelativeTime at={run.created_at} />
              </RowLink>
              <Text size="xs" c="dimmed" miw="5rem">
                {source(run)}
              </Text>
            </>
          ),
        },
        RUN_COLUMNS.status,
        { header: 'Requested', wide: true, cell: (run) => `Tier ${run.requested_risk_tier}` },
        {
          header: 'Effective',
          cell: ({ requested_risk_tier: requested, effective_risk_tier: effective }) => (
            <>
              Tier {effective}
              {effective < requested && (
                <Text size="xs" c="var(--mantine-color-yellow-text)">
                  Clamped from {requested}
                </Text>
              )}
            </>
          ),
        },
        { header: 'Dropped skills', wide: true, wraps: true, cell: (run) => dropped(run.dropped_skills) },
        { header: 'Dropped tools', wide: true, wraps: true, cell: (run) => dropped(run.dropped_tools) },
      ]}
    />
  );
}

/** In a workflow's run, the agent's step has tiers of its own. */
function tiersOf(run: Run, agentId: string): Record<'requested_risk_tier' | 'effective_risk_tier', RiskTier> {
  const step = run.steps.find(({ agent_def_snapshot }) => agent_def_snapshot?.id === agentId);
  return {
    requested_risk_tier: step?.requested_risk_tier ?? run.requested_risk_tier,
    effective_risk_tier: step?.effective_risk_tier ?? run.effective_risk_tier,
  };
}

function dropped(all: Dropped[]): ReactNode {
  return (
    <Text size="sm" c={all.length === 0 ? 'dimmed' : undefined}>
      {all.map(({ name }) => name).join(', ') || 'None'}
    </Text>
  );
}
