import type { Actor, AssetAmount, FundMove, FundMoveStatus, PositionChange } from '@purser/shared-types';
import { type BotMessage, MAX_TELEGRAM_CHARACTERS } from '../../connectors/messaging/index.js';
import { toButton } from './buttons.js';

export interface MoveStory {
  move: FundMove;
  /** The name of the agent or workflow. */
  asker: string;
  starter: Actor;
  /** The person who gave the move its present status, if one did. */
  decider: Actor | undefined;
}

type Field = [label: string, value: string | null | undefined];

const MAX_REASON_CHARACTERS = 500;
const TOO_LONG = 'This preview is too long for Telegram. Read it and confirm it in the dashboard or the CLI.';

// The three steps of a send share a heading, which spares the chat two edits.
const HEADINGS: Record<FundMoveStatus, string> = {
  pending: 'Confirm this fund move?',
  confirmed: 'Confirmed, and on its way.',
  submitting: 'Confirmed, and on its way.',
  submitted: 'Confirmed, and on its way.',
  unknown: 'Sent, and the outcome is not known yet. It will not be made twice.',
  needs_review: 'Sent, and the outcome needs your review in the dashboard or the CLI.',
  settled: 'Settled.',
  simulated: 'Simulated. Nothing was sent.',
  failed: 'Failed.',
  rejected: 'Rejected. Nothing was sent.',
  expired: 'Expired. Nothing was sent.',
  cancelled: 'Cancelled. Nothing was sent.',
  superseded: 'Replaced by a new preview. Nothing was sent.',
};

/** Where the move stands, then all that a person agrees to. Nobody is offered Confirm under a part of the terms. */
export function describeMove(story: MoveStory): BotMessage {
  const { id: moveId, status, live, preview } = story.move;
  const money = live ? 'LIVE: real money' : 'Play money';
  const head = [HEADINGS[status], oneLine(preview.summary), money, ...lines(standing(story))];
  const whole = [...head, '', ...lines(terms(story))].join('\n');
  const fits = whole.length <= MAX_TELEGRAM_CHARACTERS;
  if (status !== 'pending') return { text: shorten(whole, MAX_TELEGRAM_CHARACTERS), buttons: [] };

  const reject = toButton({ verb: 'reject', moveId });
  if (fits) return { text: whole, buttons: [toButton({ verb: 'confirm', moveId }), reject] };
  return {
    text: shorten(`${TOO_LONG}\nMove: ${moveId}\n\n${whole}`, MAX_TELEGRAM_CHARACTERS),
    buttons: [reject],
  };
}

/** As in "1 of 2: alice". */
export function describeProgress({ confirmations, confirmations_required }: FundMove): string {
  const names = confirmations.map(({ by }) => nameOf(by)).join(', ');
  return `${confirmations.length} of ${confirmations_required}${names && `: ${names}`}`;
}

function standing({ move, decider }: MoveStory): Field[] {
  const { status, reason, receipt, confirmations } = move;
  const waits = status === 'pending';
  return [
    ['Confirmations', waits || confirmations.length > 0 ? describeProgress(move) : null],
    ['Started the run, so cannot confirm', waits ? move.barred_person : null],
    ['Decided by', decider && nameOf(decider)],
    ['Reason', reason && shorten(reason, MAX_REASON_CHARACTERS)],
    ['Replaced by', move.superseded_by],
    ['Paid', amount(receipt?.paid)],
    ['Received', amount(receipt?.received)],
    ['Position filled', position(receipt?.position)],
    ['Price', receipt?.price],
    ['Fees paid', receipt && fees(receipt.fees)],
    ['Receipt', receipt?.reference],
  ];
}

function terms({ move, asker, starter }: MoveStory): Field[] {
  const { account, pay, receive, quote, bounds, legs, slippage_bps, ...preview } = move.preview;
  return [
    ['Account', account],
    ['Value', `${preview.value_usd} USD`],
    ['Pay', amount(pay)],
    ['Receive', amount(receive)],
    ['Position', position(preview.position)],
    ['Quote', `1 ${quote.symbol} = ${quote.price} ${quote.currency} (${quote.source}, ${time(quote.as_of)})`],
    ['Fees', fees(preview.fees)],
    ['Pay at most', amount(bounds.max_paid)],
    ['Get at least', amount(bounds.min_received)],
    ['Worst price', bounds.limit_price],
    ['Slippage at most', slippage_bps === undefined ? null : `${slippage_bps} bps`],
    ['Network fee at most', amount(bounds.max_network_fee)],
    ['Destination', bounds.destination],
    ['In the address book as', preview.destination_label],
    ...legs.map((leg, index): Field => [legs.length === 1 ? 'Sends' : `Sends ${index + 1}`, leg]),
    ['Asked by', `${asker}, started by ${starter.kind === 'trigger' ? 'a trigger' : nameOf(starter)}`],
    ['Expires', move.status === 'pending' ? time(move.expires_at) : null],
    ['Move', move.id],
  ];
}

function lines(fields: Field[]): string[] {
  return fields.flatMap(([label, value]) => (value ? `${label}: ${oneLine(value)}` : []));
}

/** A token's symbol is whatever its contract says, and must neither add a line nor turn one around. */
function oneLine(text: string): string {
  return text.replace(/[\p{C}\s]+/gu, ' ');
}

function shorten(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).toWellFormed()}…`;
}

function nameOf({ name, person = name }: Actor): string {
  return person;
}

function amount(asset: AssetAmount | null | undefined): string | undefined {
  return asset ? `${asset.quantity} ${asset.symbol} (${asset.asset_id})` : undefined;
}

function position(change: PositionChange | null | undefined): string | undefined {
  return change ? `${change.side} ${change.quantity} ${change.symbol} at ${change.leverage}x` : undefined;
}

function fees(all: AssetAmount[]): string {
  return all.map(({ quantity, symbol }) => `${quantity} ${symbol}`).join(', ') || 'none';
}

function time(timestamp: string): string {
  return `${timestamp.slice(0, 16).replace('T', ' ')} UTC`;
}
