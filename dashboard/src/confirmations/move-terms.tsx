import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { AssetAmount, FundMove, FundMovePreview, FundMoveReceipt } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { amount, basisPoints, exact, fees, position, usd } from '@/format/money';
import { dateTime } from '@/format/time';
import { Facts } from '@/ui/facts';
import { RelativeTime } from '@/ui/time';
import { Whole } from '@/ui/whole';

/** All that a person agrees to by confirming, with no digit rounded away. */
export function MovePreview({ move: { preview } }: { move: FundMove }): ReactNode {
  const { quote, bounds, legs } = preview;

  return (
    <>
      <Text fw={600}>{preview.summary}</Text>
      <Sides of={{ 'You pay': preview.pay, 'You receive': preview.receive }} />
      <Facts
        of={[
          ['Position', preview.position && position(preview.position)],
          ['Pay at most', bounds.max_paid && amount(bounds.max_paid)],
          ['Get at least', bounds.min_received && amount(bounds.min_received)],
          ['Worst price', bounds.limit_price && `${exact(bounds.limit_price)} ${quote.currency}`],
          ['Slippage', preview.slippage_bps !== undefined && `At most ${basisPoints(preview.slippage_bps)}`],
          ['Destination', destinationOf(preview)],
          ['Fees', fees(preview.fees)],
          [
            'Network fee',
            bounds.max_network_fee && `At most ${amount(bounds.max_network_fee)}, on top of what you pay`,
          ],
          ['Value', usd(preview.value_usd)],
          [
            'Quote',
            <>
              1 {quote.symbol} = {exact(quote.price)} {quote.currency} ({quote.source},{' '}
              <RelativeTime at={quote.as_of} />)
            </>,
          ],
          ['Account', preview.account],
          [
            'Sends',
            legs.map((leg, index) => <div key={index}>{legs.length > 1 ? `${index + 1}. ${leg}` : leg}</div>),
          ],
        ]}
      />
    </>
  );
}

/** What the venue says happened. */
export function MoveReceipt({ move, receipt }: { move: FundMove; receipt: FundMoveReceipt }): ReactNode {
  return (
    <>
      <Text fw={600}>Receipt</Text>
      <Sides of={{ Paid: receipt.paid, Received: receipt.received }} />
      <Facts
        of={[
          ['Agreed', move.preview.summary],
          ['Position', receipt.position && position(receipt.position)],
          ['Destination', destinationOf(move.preview)],
          ['Price', receipt.price && exact(receipt.price)],
          ['Fees', fees(receipt.fees)],
          ['Account', move.account],
          ['Reference', receipt.reference],
          ['Settled', dateTime(receipt.settled_at, { seconds: true })],
        ]}
      />
    </>
  );
}

function destinationOf({ bounds: { destination }, destination_label: label }: FundMovePreview): ReactNode {
  return (
    destination && (
      <>
        {label === undefined ? 'Not in the address book' : <b>{label}</b>}
        <Whole fw={600}>{destination}</Whole>
      </>
    )
  );
}

function Sides({ of }: { of: Record<string, AssetAmount | null> }): ReactNode {
  const sides = Object.entries(of).flatMap(([label, side]) => (side ? { label, side } : []));

  return (
    <SimpleGrid cols={{ base: 1, xs: sides.length }} spacing="xs">
      {sides.map(({ label, side }) => (
        <Paper key={label} px="sm" py="xs" bg="var(--purser-canvas)" withBorder>
          <Text size="xs" c="dimmed">
            {label}
          </Text>
          <Text size="lg" fw={600}>
            {amount(side)}
          </Text>
          <Text size="xs" c="dimmed">
            {side.asset_id}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
