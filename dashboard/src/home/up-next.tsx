import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { TriggerStatus } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { ownerOf, pageOf, useNameOf } from '@/definitions/names';
import { count } from '@/format/words';
import { describeTrigger } from '@/triggers/describe-trigger';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { RelativeTime } from '@/ui/time';

const SHOWN = 5;

export function UpNext(): ReactNode {
  const nameOf = useNameOf();
  const armed = useQuery({ ...queries.triggers(), select: soonestFirst });

  return (
    <Section title="What fires next">
      <Loaded query={armed}>
        {(triggers) =>
          triggers.length === 0 ? (
            <Empty icon={CalendarClock} title="Nothing is scheduled">
              Give an agent a trigger, or publish a workflow that has one.
            </Empty>
          ) : (
            <Stack gap="sm">
              {triggers.slice(0, SHOWN).map((trigger) => (
                <Group key={trigger.id} wrap="nowrap" justify="space-between" align="flex-start">
                  <Stack gap={0} miw={0}>
                    <Anchor
                      component={Link}
                      href={pageOf(ownerOf(trigger))}
                      size="sm"
                      fw={500}
                      c="inherit"
                      underline="hover"
                    >
                      {nameOf(ownerOf(trigger))}
                    </Anchor>
                    <Text size="xs" c="dimmed">
                      {describeTrigger(trigger.definition)}
                    </Text>
                  </Stack>
                  <Text size="sm" flex="none">
                    {trigger.next_fire_at ? <RelativeTime at={trigger.next_fire_at} /> : 'watching'}
                  </Text>
                </Group>
              ))}
              {triggers.length > SHOWN && (
                <Text size="xs" c="dimmed">
                  And {count(triggers.length - SHOWN, 'more trigger')}.
                </Text>
              )}
            </Stack>
          )
        }
      </Loaded>
    </Section>
  );
}

/** Events and watchers have no time, so they come last. */
function soonestFirst(triggers: TriggerStatus[]): TriggerStatus[] {
  const due = ({ next_fire_at: next }: TriggerStatus): number =>
    next ? Date.parse(next) : Number.MAX_SAFE_INTEGER;
  return triggers.filter(({ state }) => state === 'active').sort((a, b) => due(a) - due(b));
}
