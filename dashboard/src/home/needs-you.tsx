import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { TriggerStatus } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { WaitingMoves } from '@/confirmations/waiting-moves';
import { ownerOf, pageOf, useNameOf } from '@/definitions/names';
import { count } from '@/format/words';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';

/** Fund moves and proposals to decide, and triggers that have stopped working. */
export function NeedsYou(): ReactNode {
  const triggers = useQuery(queries.triggers()).data ?? [];
  const proposals = useQuery(queries.waitingProposals()).data ?? [];
  const stuck = triggers.filter(
    ({ state, stale_since }) => state === 'paused' || (state === 'active' && stale_since !== null),
  );

  return (
    <Section title="Waiting for you">
      <Loaded query={useQuery(queries.waitingMoves())} lines={1}>
        {(moves) =>
          moves.length + proposals.length + stuck.length === 0 ? (
            <Group gap="xs" wrap="nowrap" c="dimmed" fz="sm">
              <CircleCheck /> Nothing needs your decision.
            </Group>
          ) : (
            <Stack gap="xs">
              {moves.length > 0 && <WaitingMoves moves={moves} />}
              {proposals.length > 0 && <Proposals howMany={proposals.length} />}
              {stuck.map((trigger) => (
                <StuckTrigger key={trigger.id} trigger={trigger} />
              ))}
            </Stack>
          )
        }
      </Loaded>
    </Section>
  );
}

function Proposals({ howMany }: { howMany: number }): ReactNode {
  return (
    <Paper withBorder p="sm">
      <Group gap="sm" justify="space-between">
        <Text size="sm" fw={500}>
          {count(howMany, 'proposal')} to accept or dismiss
        </Text>
        <Button component={Link} href="/confirmations" variant="default">
          Open
        </Button>
      </Group>
    </Paper>
  );
}

function StuckTrigger({ trigger }: { trigger: TriggerStatus }): ReactNode {
  const owner = ownerOf(trigger);
  const name = useNameOf()(owner);

  return (
    <Paper withBorder p="sm">
      <Group gap="sm" justify="space-between">
        <Stack gap={2} flex="1 1 14rem" miw={0}>
          <Text size="sm" fw={500}>
            A trigger of {name} {trigger.state === 'paused' ? 'is paused' : 'cannot read its source'}
          </Text>
          <Text size="xs" c="dimmed">
            {trigger.reason}
          </Text>
        </Stack>
        <Button component={Link} href={pageOf(owner)} variant="default">
          Open
        </Button>
      </Group>
    </Paper>
  );
}
