import { Button, Divider, Group, Spoiler, Stack, Text } from '@mantine/core';
import type { TriggerRecord, TriggerStatus } from '@purser/shared-types';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { api, type Owner } from '@/api/client';
import { queries } from '@/api/queries';
import { dateTime } from '@/format/time';
import { count, label } from '@/format/words';
import { useCan } from '@/session/use-session';
import { StatusBadge } from '@/ui/badges';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { RelativeTime } from '@/ui/time';
import { describeTrigger } from './describe-trigger';

/** An agent's or a workflow's triggers, as Purser holds them: state, next time, and what became of each firing. */
export function TriggerList({ owner }: { owner: Owner }): ReactNode {
  return (
    <Loaded query={useQuery(queries.triggers(owner))} lines={1}>
      {(triggers) =>
        triggers.length === 0 ? (
          <Text size="sm">By hand only. Nothing starts it on its own.</Text>
        ) : (
          <Stack gap="sm">
            {triggers.map((trigger, index) => (
              <Fragment key={trigger.id}>
                {index > 0 && <Divider />}
                <TriggerItem trigger={trigger} />
              </Fragment>
            ))}
          </Stack>
        )
      }
    </Loaded>
  );
}

function TriggerItem({ trigger }: { trigger: TriggerStatus }): ReactNode {
  const { id, state, next_fire_at: next, last_fired_at: last, stale_since: stale, queued, history } = trigger;
  const canResume = useCan('admin') && state === 'paused';
  const resume = useMutation({ mutationFn: () => api.triggers.resume(id) });

  return (
    <Stack gap={6}>
      <Group gap="xs">
        <Text size="sm" fw={500} miw={0}>
          {describeTrigger(trigger.definition)}
        </Text>
        <StatusBadge status={state} />
        {canResume && (
          <Button
            size="compact-sm"
            variant="default"
            loading={resume.isPending}
            onClick={() => resume.mutate()}
          >
            Resume
          </Button>
        )}
      </Group>
      <Facts
        of={[
          ['Why', trigger.reason],
          ['Next', next && dateTime(next)],
          ['Last fired', last && <RelativeTime at={last} />],
          ['Stale since', stale && dateTime(stale)],
          ['Queued', queued > 0 && count(queued, 'event')],
          ['History', history.length > 0 && <History records={history} />],
        ]}
      />
    </Stack>
  );
}

function History({ records }: { records: TriggerRecord[] }): ReactNode {
  return (
    <Spoiler
      maxHeight={68}
      showLabel="Show all"
      hideLabel="Show less"
      styles={{ control: { fontSize: 'inherit' } }}
    >
      {records.map(({ at, outcome, reason, count: times }, index) => (
        <div key={index}>
          {label(outcome)} {times > 1 && `${times} times, last `}
          <RelativeTime at={at} />
          {reason && `: ${reason}`}
        </div>
      ))}
    </Spoiler>
  );
}
