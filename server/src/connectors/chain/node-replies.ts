import { z } from 'zod';
import { SECOND_MS } from '../../platform/clock/index.js';
import type { Address, Hex } from './known-chains.js';

export interface BlockHeader {
  number: number;
  hash: Hex;
  /** Epoch milliseconds. */
  time: number;
}

export interface ChainLog {
  address: Address;
  topics: Hex[];
  data: Hex;
  blockNumber: number;
  transactionHash: Hex;
  transactionIndex: number;
  logIndex: number;
}

/** A transaction that carries the chain's own coin. Only its receipt says whether it succeeded. */
export interface Payment {
  from: Address;
  /** Null when it creates a contract. */
  to: Address | null;
  units: bigint;
  blockNumber: number;
  transactionHash: Hex;
  transactionIndex: number;
}

export interface Receipt {
  succeeded: boolean;
  createdContract: Address | null;
}

const hex = (pattern: RegExp): z.ZodType<Hex> =>
  z
    .string()
    .regex(pattern)
    .transform((text) => text.toLowerCase() as Hex);

export const bytes = hex(/^0x[\da-f]*$/i);
export const word = hex(/^0x[\da-f]{64}$/i);
export const address = hex(/^0x[\da-f]{40}$/i);
export const quantity = hex(/^0x[\da-f]{1,64}$/i).transform((text) => BigInt(text));
export const smallQuantity = quantity.transform(Number).pipe(z.int());

export const headerSchema: z.ZodType<BlockHeader | null> = z
  .object({ number: smallQuantity, hash: word, timestamp: smallQuantity })
  .transform(({ number, hash, timestamp }) => ({ number, hash, time: timestamp * SECOND_MS }))
  .nullable();

export const logsSchema: z.ZodType<ChainLog[]> = z
  .array(
    z.object({
      address,
      topics: z.array(word),
      data: bytes,
      blockNumber: smallQuantity,
      transactionHash: word,
      transactionIndex: smallQuantity,
      logIndex: smallQuantity,
      removed: z.boolean().nullish(),
    }),
  )
  .transform((logs) => logs.filter(({ removed }) => !removed));

/** The system transactions of rollups may leave out `value` or `to`. */
const transactionSchema = z.object({
  hash: word,
  from: address,
  to: address.nullish(),
  value: quantity.nullish(),
});

export const paymentsSchema: z.ZodType<Payment[] | null> = z
  .object({ number: smallQuantity, transactions: z.array(transactionSchema) })
  .transform(({ number: blockNumber, transactions }) =>
    transactions.flatMap(({ hash: transactionHash, from, to = null, value: units }, transactionIndex) =>
      units ? { from, to, units, blockNumber, transactionHash, transactionIndex } : [],
    ),
  )
  .nullable();

export const receiptSchema: z.ZodType<Receipt | null> = z
  .object({ status: smallQuantity, contractAddress: address.nullish() })
  .transform(({ status, contractAddress = null }) => ({
    succeeded: status === 1,
    createdContract: contractAddress,
  }))
  .nullable();

export function toQuantity(number: number): Hex {
  return `0x${number.toString(16)}`;
}
