import type { BlockRange, ChainReader } from './chain-reader.js';
import type { Address, Hex } from './known-chains.js';
import type { ChainLog } from './node-replies.js';

export interface TokenTransfer extends Pick<
  ChainLog,
  'blockNumber' | 'transactionHash' | 'transactionIndex' | 'logIndex'
> {
  token: Address;
  from: Address;
  to: Address;
  units: bigint;
}

const TRANSFER_TOPIC = '0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef';
const ADDRESS_PADDING = `0x${'0'.repeat(24)}` as const;
const WORD_LENGTH = 66;

/** The ERC-20 transfers above zero, of any token, that have `wallet` on one side. */
export async function readTokenTransfers(
  reader: ChainReader,
  side: 'from' | 'to',
  wallet: Address,
  range: BlockRange,
): Promise<TokenTransfer[]> {
  const topic: Hex = `${ADDRESS_PADDING}${wallet.slice(2)}`;
  const logs = await reader.logs(
    { topics: side === 'from' ? [TRANSFER_TOPIC, topic] : [TRANSFER_TOPIC, null, topic] },
    range,
  );
  return logs.flatMap((log) => transferOf(log) ?? []);
}

/** ERC-721 shares the signature, and has the token's id as a fourth topic. */
export function transferOf({ address, topics, data, ...place }: ChainLog): TokenTransfer | undefined {
  const [from, to] = topics.slice(1).map((topic): Address => `0x${topic.slice(ADDRESS_PADDING.length)}`);
  if (topics[0] !== TRANSFER_TOPIC) return undefined;
  if (topics.length !== 3 || !from || !to || data.length !== WORD_LENGTH) return undefined;
  const units = BigInt(data);
  return units > 0n ? { ...place, token: address, from, to, units } : undefined;
}
