import { Alert, ColorSwatch, Group, Skeleton, Stack, Text } from '@mantine/core';
import type { Portfolio } from '@purser/shared-types';
import { TriangleAlert } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { percent, usd } from '@/format/money';
import { allocationOf } from './allocation';
import { type Purse, pursesOf } from './purses';

const COLORS = ['#2ba08c', '#4c7fd9', '#e0a030', '#9070d8', '#d9668f', '#8b959e'];
const CHART_SIZE = 104;

const AllocationChart = dynamic(async () => (await import('./allocation-chart')).AllocationChart, {
  loading: () => <Skeleton circle height={CHART_SIZE} />,
});

/** Real money and play money, each with its own total. */
export function PortfolioSummary({ portfolio }: { portfolio: Portfolio }): ReactNode {
  return (
    <Group align="flex-start" gap="var(--mantine-spacing-lg) 3rem">
      {pursesOf(portfolio).map((purse) => (
        <PurseSummary key={String(purse.live)} {...purse} />
      ))}
    </Group>
  );
}

/** The total and how it is split. The legend says all that the chart shows. */
function PurseSummary({ live, accounts, total, unpriced }: Purse): ReactNode {
  const name = live ? 'Real money' : 'Play money';
  const unread = accounts.filter(({ error }) => error !== null);
  const slices = allocationOf(accounts, COLORS.length).map((slice, index) => ({
    ...slice,
    color: COLORS[index] ?? 'gray',
  }));

  return (
    <Stack gap="sm" flex="1 1 22rem" miw={0} maw="36rem" role="group" aria-label={name}>
      <div>
        {' '}
        <Text size="sm" c="dimmed">
          {name}
        </Text>
        <Text fz="1.75rem" fw={600} lh={1.2}>
          {total === null ? 'No total' : usd(total)}
        </Text>
      </div>
      <Group gap="lg" wrap="nowrap">
        <Stack gap={6} flex={1} miw={0}>
          {slices.map(({ name, valueUsd, share, color }) => (
            <Group key={color} gap="xs" wrap="nowrap" fz="sm">
              <ColorSwatch color={color} size={10} withShadow={false} />
              <Text inherit fw={500} mr="auto" truncate>
                {name}
              </Text>
              <Text inherit c="dimmed" visibleFrom="xs">
                {usd(valueUsd)}
              </Text>
              <Text inherit w="3.25rem" ta="end" flex="none">
                {percent(share)}
              </Text>
            </Group>
          ))}
        </Stack>
        {slices.length > 0 && <AllocationChart size={CHART_SIZE} slices={slices} />}
      </Group>
      {unread.length > 0 && (
        <Alert
          color="red"
          icon={<TriangleAlert />}
          title="An account could not be read, so there is no total"
        >
          {unread.map(({ id, error }) => (
            <div key={id}>
              {id}: {error}
            </div>
          ))}
        </Alert>
      )}
      {unpriced.length > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />} title="A price is missing, so there is no total">
          {unpriced.map(({ symbol, reason }) => (
            <div key={symbol + reason}>
              {symbol}: {reason}
            </div>
          ))}
        </Alert>
      )}
    </Stack>
  );
}
