import { z } from 'zod';
import { SECOND_MS } from '../../../platform/clock/index.js';
import { type Address, type BlockHeader, type ChainLog, type Hex, replies } from '../../chain/index.js';

const { address, bytes, logsSchema, quantity, smallQuantity, word } = replies;

export interface Block extends BlockHeader {
  /** Null on a chain without EIP-1559. */
  baseFee: bigint | null;
}

export interface Call {
  to: Address;
  data: Hex;
  value: bigint;
}

export interface MinedTransaction extends Omit<Call, 'to'> {
  hash: Hex;
  from: Address;
  to: Address | null;
  nonce: number | null;
}

export interface TransactionReceipt {
  hash: Hex;
  succeeded: boolean;
  blockNumber: number;
  blockHash: Hex;
  /** All that the network charged, in wei. */
  fee: bigint;
  logs: ChainLog[];
}

export const blockSchema: z.ZodType<Block | null> = z
  .object({ number: smallQuantity, hash: word, timestamp: smallQuantity, baseFeePerGas: quantity.nullish() })
  .transform(({ number, hash, timestamp, baseFeePerGas: baseFee = null }) => ({
    number,
    hash,
    time: timestamp * SECOND_MS,
    baseFee,
  }))
  .nullable();

/** The system transactions of rollups may leave fields out. */
const minedSchema = z
  .object({
    hash: word,
    from: address,
    to: address.nullish(),
    nonce: quantity.nullish(),
    input: bytes.nullish(),
    value: quantity.nullish(),
  })
  .transform(({ hash, from, to = null, nonce = null, input, value }) => ({
    hash,
    from,
    to,
    nonce: nonce === null ? null : Number(nonce),
    data: input ?? '0x',
    value: value ?? 0n,
  }));

export const transactionsSchema: z.ZodType<MinedTransaction[]> = z
  .object({ transactions: z.array(minedSchema) })
  .nullable()
  .transform((block) => block?.transactions ?? []);

export const presenceSchema: z.ZodType<boolean> = z
  .object({ hash: word })
  .nullable()
  .transform((transaction) => transaction !== null);

/** Some nodes give a receipt with no block for a transaction that is not in one yet. */
const unminedSchema = z.union([z.null(), z.object({ blockHash: z.null() })]).transform(() => null);

export const receiptSchema: z.ZodType<TransactionReceipt | null> = z
  .object({
    transactionHash: word,
    status: smallQuantity,
    blockNumber: smallQuantity,
    blockHash: word,
    gasUsed: quantity,
    effectiveGasPrice: quantity,
    l1Fee: quantity.nullish(),
    logs: logsSchema,
  })
  .transform(({ transactionHash: hash, status, gasUsed, effectiveGasPrice, l1Fee, ...rest }) => ({
    ...rest,
    hash,
    succeeded: status === 1,
    fee: gasUsed * effectiveGasPrice + (l1Fee ?? 0n),
  }))
  .or(unminedSchema);
