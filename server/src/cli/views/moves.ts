import {
  type Actor,
  type FundMove,
  type FundMoveReceipt,
  isCancellable,
  personOf,
  type Submission,
} from '@purser/shared-types';
import { oneLine } from '../terminal/clean.js';
import { count, type Field, fields, indent, listing, time } from '../terminal/layout.js';
import { spell } from '../terminal/spelling.js';
import { amount, fees, position, usd } from './money.js';

/** All that a person agrees to by confirming. */
export function previewView(move: FundMove): string {
  const { summary, account, pay, receive, quote, bounds, legs, ...preview } = move.preview;
  const { slippage_bps: slippage, destination_label: label } = preview;
  return block(`${move.test ? 'TEST: ' : move.live ? 'REAL MONEY: ' : ''}${summary}`, [
    ['Move', move.id],
    ['Account', `${account} (${move.live ? 'real' : 'play'} money)`],
    ['Pay', pay && amount(pay)],
    ['Receive', receive && amount(receive)],
    ['Position', preview.position && position(preview.position)],
    ['Quote', `1 ${quote.symbol} = ${quote.price} ${quote.currency} (${quote.source}, ${time(quote.as_of)})`],
    ['Fees', fees(preview.fees)],
    ['Value', usd(preview.value_usd)],
    ['Pay at most', bounds.max_paid && amount(bounds.max_paid)],
    ['Get at least', bounds.min_received && amount(bounds.min_received)],
    ['Worst price', bounds.limit_price],
    ['Slippage', slippage !== undefined && `at most ${slippage} bps (${slippage / 100}%)`],
    [
      'Network fee',
      bounds.max_network_fee && `at most ${amount(bounds.max_network_fee)}, on top of what you pay`,
    ],
    ['Destination', bounds.destination && `${bounds.destination} (${label ?? 'not in the address book'})`],
    ...legs.map((leg, index): Field => [legs.length === 1 ? 'Sends' : `Sends ${index + 1}`, leg]),
    ['Confirmations', move.confirmations_required > 1 && tallyOf(move)],
    ['Barred', move.barred_person && `${move.barred_person}, who started the run`],
    ['Expires', time(move.expires_at)],
    [
      'Test',
      move.test
        ? 'yes: confirming only simulates it'
        : `no: ${stillNeeded(move) > 1 ? 'the last confirmation' : 'confirming'} sends it`,
    ],
  ]);
}

/** Where a move stands, with its receipt if it has one. */
export function outcomeView(move: FundMove): string {
  const status = move.status.replace('_', ' ').replace(/^./, (first) => first.toUpperCase());
  return block(`${status}: ${move.preview.summary}`, [
    ['Move', move.id],
    ['Reason', move.reason],
    ['Replaced by', move.superseded_by],
    ['Confirmed by', move.confirmations.map(({ by, at }) => `${nameOf(by)}, ${time(at)}`).join('; ')],
    ...move.submissions.filter(({ reference }) => reference !== move.receipt?.reference).map(submissionField),
    ...(move.receipt ? receiptFields(move.receipt) : []),
  ]);
}

export function moveView(move: FundMove): string {
  const outcome = move.status === 'pending' ? decisionHint(move) : outcomeView(move);
  const stuck = isCancellable(move) ? `\n\nIf it is stuck: ${spell('moves cancel')} ${move.id}` : '';
  return `${previewView(move)}\n\n${outcome}${stuck}\n\nIt belongs to ${move.run_id}.`;
}

export function decisionHint(move: FundMove): string {
  const { id, status } = move;
  if (status === 'needs_review') {
    return `Purser cannot tell whether this move happened. Look it up at the venue, then record what you found:
  ${spell('moves review')} ${id} --outcome settled|failed --note TEXT`;
  }
  const lead =
    move.confirmations_required > 1
      ? `Confirmations: ${tallyOf(move)}. It needs ${count(stillNeeded(move), 'more person', 'more people')}.`
      : 'Waiting for confirmation.';
  const who = move.confirmations.length > 0 ? 'Somebody else decides' : 'Decide';
  return `${lead} Nothing has been sent. ${who} with one of:
  ${spell('moves confirm')} ${id}
  ${spell('moves reject')} ${id}`;
}

export function cancellationHint({ id }: FundMove): string {
  return `An empty transaction with the same nonce was sent. Either may still be mined: the move fails if the empty one is, and settles if the first one is. See which with:
  ${spell('moves get')} ${id}`;
}

export function movesView(moves: FundMove[]): string {
  return listing([
    ['ID', 'STATUS', 'VALUE', 'CREATED', 'SUMMARY'],
    ...moves.map(({ id, status, test, live, preview, created_at }) => [
      id,
      test ? `${status} (test)` : live ? `${status} (real money)` : status,
      usd(preview.value_usd),
      time(created_at),
      preview.summary,
    ]),
  ]);
}

/** Those that count. The policy can have barred somebody since they confirmed. */
function confirmersOf({ confirmations, barred_person }: FundMove): Actor[] {
  return confirmations.map(({ by }) => by).filter((by) => personOf(by) !== barred_person);
}

function stillNeeded(move: FundMove): number {
  return move.confirmations_required - confirmersOf(move).length;
}

function tallyOf(move: FundMove): string {
  const names = confirmersOf(move).map(nameOf);
  return `${names.length} of ${move.confirmations_required}${names.length > 0 ? ` (${names.join(', ')})` : ''}`;
}

function nameOf({ kind, name, person = name }: Actor): string {
  return kind === 'telegram' ? `${person} on Telegram` : person;
}

function submissionField({ leg, reference, nonce, cancellation, at }: Submission): Field {
  const label = `${cancellation ? 'Cancels' : 'Signed'} ${leg + 1}`;
  return [label, `${reference}${nonce === null ? '' : `, nonce ${nonce}`}, ${time(at)}`];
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
