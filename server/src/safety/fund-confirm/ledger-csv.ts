import type { AssetAmount } from '@purser/shared-types';
import { spell } from '../../connectors/venues/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import type { CsvFile } from '../../platform/csv/index.js';
import type { FundMoveRow } from './fund-move.entity.js';

export const LEDGER_CSV: CsvFile = {
  name: 'purser-ledger.csv',
  fields: [
    ...['id', 'created_at', 'updated_at', 'status', 'account', 'money', 'kind', 'summary', 'value_usd'],
    ...['paid.quantity', 'paid.symbol', 'received.quantity', 'received.symbol'],
    ...['position.side', 'position.quantity', 'position.symbol', 'price', 'fees'],
    ...[
      'destination',
      'destination_label',
      'reference',
      'confirmed_by',
      'reason',
      'agent_id',
      'workflow_id',
      'run_id',
    ],
  ],
};

/** Quantities come from the receipt alone, so a column's sum is what really moved. */
export function toLedgerLine({ preview, receipt, ...move }: FundMoveRow): object {
  const fees: AssetAmount[] = receipt?.fees ?? [];
  return {
    ...move,
    ...receipt,
    created_at: toTimestamp(move.created_at),
    updated_at: toTimestamp(move.updated_at),
    money: move.test ? 'test' : move.live ? 'live' : 'paper',
    kind: preview.kind,
    summary: preview.summary,
    value_usd: preview.value_usd,
    fees: fees.map(spell).join(' + '),
    destination: preview.bounds.destination,
    destination_label: preview.destination_label,
    reference: receipt?.reference ?? move.submissions.at(-1)?.reference,
    confirmed_by: move.confirmations.map(({ by }) => by.person ?? by.name).join(', '),
  };
}
