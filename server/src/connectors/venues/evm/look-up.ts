import { MINUTE_MS } from '../../../platform/clock/index.js';
import type { Hex } from '../../chain/index.js';
import { spell } from '../bounds.js';
import type { LegLookup, SentLeg } from '../sending.js';
import { amountInUnits } from './funds.js';
import { findNonceTaker } from './nonce-taker.js';
import { NOTES } from './notes.js';
import type { Plan } from './plan.js';
import { type Mined, readReceipt } from './read-receipt.js';
import { readSigned, type SignedTransaction } from './signer.js';
import type { Wallet } from './wallet.js';

const STUCK_AFTER_MS = 5 * MINUTE_MS;

interface Search {
  wallet: Wallet;
  leg: SentLeg;
  plan: Plan;
  sent: SignedTransaction;
  cancellations: Hex[];
  head: number;
}

/** Only reads. It ends a leg only on a transaction with its nonce, in a canonical block that is deep enough. */
export async function lookUp(wallet: Wallet, leg: SentLeg, plan: Plan): Promise<LegLookup> {
  const sent = await readSigned(leg.payload);
  const cancellations = (await Promise.all(leg.cancellations.map(readSigned))).map(({ hash }) => hash);
  const { number: head } = await wallet.node.head();
  const search = { wallet, leg, plan, sent, cancellations, head };

  for (const hash of [sent.hash, ...cancellations]) {
    const mined = await minedAs(wallet, hash);
    if (mined) return hash === sent.hash ? outcomeOf(search, mined) : cancelled(search, mined);
  }
  // As of `head`, so that a transaction which was mined a moment ago does not look like a stranger's.
  const next = await wallet.node.count(wallet.address, head);
  return next > sent.nonce ? nonceSpent(search) : unmined(search, next);
}

/** A node may keep giving the receipt of a block that a reorg has replaced. */
async function minedAs({ node }: Wallet, hash: Hex): Promise<Mined | undefined> {
  const receipt = await node.receipt(hash);
  const block = receipt && (await node.block(receipt.blockNumber));
  return receipt && block?.hash === receipt.blockHash ? { ...receipt, time: block.time } : undefined;
}

function outcomeOf(search: Search, mined: Mined): LegLookup {
  const { wallet, leg, plan } = search;
  const moved = leg.seen !== null && leg.seen !== mined.blockHash ? NOTES.moved : undefined;
  const waiting = confirming(
    search,
    mined.succeeded ? 'The transaction' : 'The transaction reverted. It',
    mined.blockNumber,
  );
  if (waiting)
    return { status: 'submitted', note: moved ? `${moved} ${waiting}` : waiting, seen: mined.blockHash };
  if (!mined.succeeded) {
    const cause = plan.swap
      ? ' A swap reverts when the price leaves its bounds, or its deadline passes.'
      : '';
    return {
      status: 'failed',
      reason: `The transaction ${mined.hash} reverted, ${cost(search, mined)}${cause}`,
    };
  }
  const receipt = readReceipt(leg, plan, mined, wallet.tokens);
  return receipt
    ? { status: 'settled', receipt, note: moved }
    : { status: 'cannot_look_up', note: NOTES.noTransfer };
}

function cancelled(search: Search, mined: Mined): LegLookup {
  const note = confirming(search, 'The cancellation', mined.blockNumber);
  if (note) return { status: 'submitted', note };
  return {
    status: 'failed',
    reason: `It was cancelled by the transaction ${mined.hash}, ${cost(search, mined)}`,
  };
}

/** A missing receipt proves nothing: behind a load balancer, the node that was asked for it may lag. */
async function nonceSpent(search: Search): Promise<LegLookup> {
  const { wallet, sent, head } = search;
  const taker = await findNonceTaker(wallet, sent.nonce, head);
  if (!taker) return { status: 'cannot_look_up', note: NOTES.unexplained };

  // The same call under another hash is ours, sped up from another wallet program. It moves the same funds.
  const isOurs = taker.to === sent.to && taker.data === sent.data && taker.value === sent.value;
  const mined = isOurs && (await minedAs(wallet, taker.hash));
  if (mined) return outcomeOf(search, mined);
  const note = confirming(
    search,
    isOurs ? 'The transaction' : 'Another transaction with its nonce',
    taker.block,
  );
  if (note) return { status: 'submitted', note };
  if (isOurs) return { status: 'cannot_look_up', note: NOTES.noReceipt };
  return {
    status: 'failed',
    reason: `The transaction ${taker.hash} took its nonce, so it can never be mined.`,
  };
}

async function unmined({ wallet, leg, sent, cancellations }: Search, nextNonce: number): Promise<LegLookup> {
  const say = (note: string): string => (leg.seen === null ? note : `${NOTES.reorged} ${note}`);
  const [hasIt, ...others] = await Promise.all(
    [sent.hash, ...cancellations].map((hash) => wallet.node.has(hash)),
  );
  const cancelling = others.includes(true);
  if (!hasIt && !cancelling) return { status: 'not_found', note: say(NOTES.missing) };

  if (wallet.clock.now() - leg.signedAt < STUCK_AFTER_MS) {
    return { status: 'submitted', note: say(cancelling ? NOTES.cancelling : NOTES.waiting) };
  }
  if (nextNonce < sent.nonce) return { status: 'stuck', note: say(NOTES.behindGap(nextNonce)) };
  return { status: 'stuck', note: say(cancelling ? NOTES.cancelling : NOTES.stuck) };
}

/** What to say while a block is not yet deep enough, and nothing once it is. */
function confirming(
  { wallet: { confirmations }, head }: Search,
  what: string,
  block: number,
): string | undefined {
  return head - block + 1 < confirmations ? NOTES.mined(what, block, confirmations) : undefined;
}

function cost({ wallet }: Search, { fee }: Mined): string {
  return `and moved nothing. Its gas cost ${spell(amountInUnits(wallet.tokens.coin, fee))}.`;
}
