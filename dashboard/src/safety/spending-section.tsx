import { Group, Progress, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { usd } from '@/format/money';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { keyOf } from './limits';
import { type Meter, metersOf, percentUsed } from './meters';
import { useCappedName } from './names';

const NEARLY_USED_PERCENT = 80;

export function SpendingSection(): ReactNode {
  const policy = useQuery(queries.policy());
  const spending = useQuery(queries.spending());
  const hasLive = useQuery(queries.status()).data?.accounts.some(({ live }) => live) ?? false;

  return (
    <Section
      title="Spending"
      description="Moves that settled in the last 24 hours, and those that are confirmed and have not ended."
    >
      <Loaded query={policy} lines={2}>
        {(limits) => (
          <Loaded query={spending} lines={2}>
            {(spent) => (
              <Stack gap="sm">
                {metersOf(limits, spent, hasLive).map((meter) => (
                  <MeterView key={`${meter.live} ${meter.of ? keyOf(meter.of) : ''}`} {...meter} />
                ))}
              </Stack>
            )}
          </Loaded>
        )}
      </Loaded>
    </Section>
  );
}

function MeterView({ of, live, spent, cap }: Meter): ReactNode {
  const nameOf = useCappedName();
  const money = live ? 'Real money' : 'Play money';
  const name = of ? `${nameOf(of)}, ${money.toLowerCase()}` : money;
  const used = cap === null ? null : percentUsed(spent, cap);

  return (
    <Stack gap={4}>
      <Group justify="space-between" gap="0 var(--mantine-spacing-xs)" fz="sm">
        <Text inherit fw={of ? 400 : 600} miw={0}>
          {name}
        </Text>
        <Text inherit>
          {usd(spent)}
          <Text span inherit c="dimmed">
            {cap === null ? ', no daily cap' : ` of ${usd(cap)}`}
          </Text>
        </Text>
      </Group>
      {used !== null && (
        <Progress
          aria-label={name}
          value={used}
          color={used === 100 ? 'red' : used >= NEARLY_USED_PERCENT ? 'yellow' : undefined}
        />
      )}
    </Stack>
  );
}
