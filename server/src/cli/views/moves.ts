import type { FundMove, FundMoveReceipt } from '@purser/shared-types';
import { oneLine } from '../terminal/clean.js';
import { type Field, fields, indent, listing, time } from '../terminal/layout.js';
import { spell } from '../terminal/spelling.js';
import { amount, fees, position, usd } from './money.js';

/** All that a person agrees to by confirming. */
export function previewView(move: FundMove): string {
  const { summary, account, pay, receive, quote, bounds, legs, ...preview } = move.preview;
  return block(`${move.test ? 'TEST: ' : ''}${summary}`, [
    ['Move', move.id],
    ['Account', account],
    ['Pay', pay && amount(pay)],
    ['Receive', receive && amount(receive)],
    ['Position', preview.position && position(preview.position)],
    ['Quote', `1 ${quote.symbol} = ${quote.price} ${quote.currency} (${quote.source}, ${time(quote.as_of)})`],
    ['Fees', fees(preview.fees)],
    ['Value', usd(preview.value_usd)],
    ['Pay at most', bounds.max_paid && amount(bounds.max_paid)],
    ['Get at least', bounds.min_received && amount(bounds.min_received)],
    ['Worst price', bounds.limit_price],
    ['Destination', bounds.destination],
    ...legs.map((leg, index): Field => [legs.length === 1 ? 'Sends' : `Sends ${index + 1}`, leg]),
    ['Expires', time(move.expires_at)],
    ['Test', move.test ? 'yes: confirming only simulates it' : 'no: confirming sends it'],
  ]);
}

/** Where a move stands, with its receipt if it has one. */
export function outcomeView(move: FundMove): string {
  const status = move.status.replace('_', ' ').replace(/^./, (first) => first.toUpperCase());
  return block(`${status}: ${move.preview.summary}`, [
    ['Move', move.id],
    ['Reason', move.reason],
    ['Replaced by', move.superseded_by],
    ['Confirmed by', move.confirmations.map(({ by, at }) => `${by.name}, ${time(at)}`).join('; ')],
    ...(move.receipt ? receiptFields(move.receipt) : []),
  ]);
}

export function moveView(move: FundMove): string {
  const outcome = move.status === 'pending' ? decisionHint(move) : outcomeView(move);
  return `${previewView(move)}\n\n${outcome}\n\nIt belongs to ${move.run_id}.`;
}

export function decisionHint({ id, status }: FundMove): string {
  if (status === 'needs_review') {
    return `Purser cannot tell whether this move happened. Look it up at the venue, then record what you found:
  ${spell('moves review')} ${id} --outcome settled|failed --note TEXT`;
  }
  return `Waiting for confirmation. Nothing has been sent. Decide with one of:
  ${spell('moves confirm')} ${id}
  ${spell('moves reject')} ${id}`;
}

export function movesView(moves: FundMove[]): string {
  return listing([
    ['ID', 'STATUS', 'VALUE', 'CREATED', 'SUMMARY'],
    ...moves.map(({ id, status, test, preview, created_at }) => [
      id,
      test ? `${status} (test)` : status,
      usd(preview.value_usd),
      time(created_at),
      preview.summary,
    ]),
  ]);
}

function receiptFields(receipt: FundMoveReceipt): Field[] {
  return [
    ['Paid', receipt.paid && amount(receipt.paid)],
    ['Received', receipt.received && amount(receipt.received)],
    ['Position', receipt.position && position(receipt.position)],
    ['Price', receipt.price],
    ['Fees', fees(receipt.fees)],
    ['Receipt', `${receipt.reference}, ${time(receipt.settled_at)}`],
  ];
}

function block(title: string, all: Field[]): string {
  return `${oneLine(title)}\n${indent(fields(all))}`;
}
