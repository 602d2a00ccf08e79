import { Anchor, Code } from '@mantine/core';
import type { Dropped, Run } from '@purser/shared-types';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { urlOf } from '@/api/http';
import { originOf, pageOf, useNameOf } from '@/definitions/names';
import { between, dateTime } from '@/format/time';
import { count, label, SOURCE_NAMES } from '@/format/words';
import { TierBadge } from '@/ui/badges';
import { Facts } from '@/ui/facts';
import { JsonView } from '@/ui/json-view';

export function RunFacts({ run }: { run: Run }): ReactNode {
  const owner = originOf(run);
  const name = useNameOf()(owner);
  const { model_calls, tool_calls, total_tokens, estimated } = run.usage;
  const usage = [
    count(model_calls, 'model call'),
    count(tool_calls, 'tool call'),
    `${estimated ? 'about ' : ''}${count(total_tokens, 'token')}`,
  ];

  return (
    <Facts
      of={[
        [
          label(owner.kind),
          owner.kind !== 'chat' && (
            <Anchor key="owner" component={Link} href={pageOf(owner)} inherit>
              {name}
            </Anchor>
          ),
        ],
        [
          'Started from',
          run.session_id && (
            <Anchor key="chat" component={Link} href={pageOf({ kind: 'chat', id: run.session_id })} inherit>
              Chat
            </Anchor>
          ),
        ],
        ['Source', describeSource(run)],
        ['Payload', run.trigger && <JsonView label="Trigger payload" value={run.trigger} />],
        ['Started', dateTime(run.created_at, { seconds: true })],
        ['Took', run.finished_at && between(run.created_at, run.finished_at)],
        ['Requested', <TierBadge key="requested" tier={run.requested_risk_tier} />],
        ['Effective', <TierBadge key="effective" tier={run.effective_risk_tier} />],
        ['Dropped skills', droppedList(run.dropped_skills)],
        ['Dropped tools', droppedList(run.dropped_tools)],
        ['Usage', usage.join(', ')],
        [
          'Audit log',
          <Anchor key="audit" component={Link} href={urlOf('/audit', { run_id: run.id })} inherit>
            {run.id}
          </Anchor>,
        ],
      ]}
    />
  );
}

export function describeSource({ trigger_source: source, started_by: actor }: Run): string {
  return source === 'manual' ? `By hand, by ${actor.name}` : SOURCE_NAMES[source];
}

function droppedList(dropped: Dropped[]): ReactNode {
  if (dropped.length === 0) return null;
  return dropped.map(({ name, reason }) => (
    <div key={name}>
      <Code>{name}</Code> {reason}
    </div>
  ));
}
