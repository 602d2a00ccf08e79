import { codeOf } from '../../../platform/errors/index.js';
import type { Wallet } from './wallet.js';
import type { MinedTransaction } from './wallet-replies.js';

/** The transaction that spent a nonce by block `head`. Nothing if the node cannot show it, as when it keeps no old state. */
export async function findNonceTaker(
  wallet: Wallet,
  nonce: number,
  head: number,
): Promise<(MinedTransaction & { block: number }) | undefined> {
  try {
    const block = await blockThatSpent(wallet, nonce, head);
    const transactions = await wallet.node.transactionsIn(block);
    const taker = transactions.find((each) => each.from === wallet.address && each.nonce === nonce);
    return taker && { ...taker, block };
  } catch (error) {
    if (codeOf(error) === 'chain_node_failed') return undefined;
    throw error;
  }
}

/** It steps back from the head before it bisects, since most nodes keep only the state of recent blocks. */
async function blockThatSpent({ node, address }: Wallet, nonce: number, head: number): Promise<number> {
  const isSpent = async (block: number): Promise<boolean> => (await node.count(address, block)) > nonce;
  let [free, spent] = [head - 1, head];
  for (let stride = 2; free > 0 && (await isSpent(free)); stride *= 2) {
    [free, spent] = [Math.max(0, free - stride), free];
  }
  while (spent - free > 1) {
    const middle = Math.floor((free + spent) / 2);
    if (await isSpent(middle)) spent = middle;
    else free = middle;
  }
  return spent;
}
