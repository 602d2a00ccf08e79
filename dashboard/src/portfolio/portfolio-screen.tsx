'use client';

import { Alert, Badge, Group, Stack, Text } from '@mantine/core';
import type { AccountPortfolio, DecimalString, Holding, Position } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { MoneyKindBadge } from '@/confirmations/money-kind';
import { exact, position, usd } from '@/format/money';
import { type Column, DataTable } from '@/ui/data-table';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { RelativeTime } from '@/ui/time';
import { PortfolioSummary } from './portfolio-summary';

const VALUE: Column<{ value_usd: DecimalString | null }> = {
  header: 'Value',
  end: true,
  cell: ({ value_usd }) => (value_usd === null ? 'No price' : usd(value_usd)),
};

const HOLDING_COLUMNS: Column<Holding>[] = [
  {
    header: 'Asset',
    wraps: true,
    cell: ({ symbol, asset_id }) => (
      <>
        <Text inherit fw={500}>
          {symbol}
        </Text>
        <Text size="xs" c="dimmed">
          {asset_id}
        </Text>
      </>
    ),
  },
  {
    header: 'Priced by',
    wide: true,
    cell: ({ price_source, price_as_of }) =>
      price_as_of && (
        <>
          {price_source}, <RelativeTime at={price_as_of} />
        </>
      ),
  },
  { header: 'Quantity', end: true, wraps: true, cell: ({ quantity }) => exact(quantity) },
  VALUE,
];

function risksOf({ liquidation_price: price, funding_paid_usd: funding }: Position): string {
  return [
    price && `Liquidation at ${exact(price)}`,
    funding && `Funding ${funding.startsWith('-') ? 'earned' : 'paid'}: ${usd(funding.replace('-', ''))}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const POSITION_COLUMNS: Column<Position>[] = [
  {
    header: 'Position',
    wraps: true,
    cell: (open) => (
      <>
        {position(open)}
        <Text size="xs" c="dimmed">
          {risksOf(open)}
        </Text>
      </>
    ),
  },
  { header: 'Entry', wide: true, end: true, cell: ({ entry_price }) => exact(entry_price) },
  {
    header: 'Mark',
    wide: true,
    end: true,
    cell: ({ mark_price }) => (mark_price === null ? 'No price' : exact(mark_price)),
  },
  { header: 'Margin', end: true, cell: ({ margin_usd }) => usd(margin_usd) },
  VALUE,
];

export function PortfolioScreen(): ReactNode {
  return (
    <Page title="Portfolio" description="What each account holds, at the latest prices.">
      <Loaded query={useQuery(queries.portfolio())} lines={6}>
        {(portfolio) => (
          <>
            <Section title="Total value">
              <PortfolioSummary portfolio={portfolio} />
            </Section>
            {portfolio.accounts
              .toSorted((a, b) => Number(b.live) - Number(a.live))
              .map((account) => (
                <Account key={account.id} account={account} />
              ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Account({ account }: { account: AccountPortfolio }): ReactNode {
  const { id, live, error, holdings, positions } = account;
  const accounts = useQuery(queries.status()).data?.accounts;
  const watched = accounts?.find((each) => each.id === id)?.kinds.length === 0;

  return (
    <Section
      title={`Account: ${id}`}
      description={watched && 'Purser has no key for it, and cannot move its funds.'}
      actions={
        <Group gap={6}>
          {watched && <Badge color="gray">Watch-only</Badge>}
          <MoneyKindBadge of={{ live, test: false }} />
        </Group>
      }
    >
      <Stack>
        {error !== null && (
          <Alert color="red" icon={<TriangleAlert />} title="This account could not be read">
            {error}
          </Alert>
        )}
        {error === null && holdings.length + positions.length === 0 && (
          <Empty icon={Wallet} title="It holds nothing" />
        )}
        {holdings.length > 0 && (
          <DataTable
            label="Holdings"
            rows={holdings}
            rowKey={({ asset_id }) => asset_id}
            columns={HOLDING_COLUMNS}
          />
        )}
        {positions.length > 0 && (
          <DataTable
            label="Positions"
            rows={positions}
            rowKey={({ asset_id, side }) => asset_id + side}
            columns={POSITION_COLUMNS}
          />
        )}
      </Stack>
    </Section>
  );
}
