import type { z } from 'zod';
import {
  type Address,
  type ChainNode,
  type Hex,
  isContractFailure,
  nodeFailure,
  replies,
} from '../../chain/index.js';
import {
  type Block,
  blockSchema,
  type Call,
  type MinedTransaction,
  presenceSchema,
  receiptSchema,
  type TransactionReceipt,
  transactionsSchema,
} from './wallet-replies.js';

const { bytes, quantity, smallQuantity, toQuantity, word } = replies;

/** What a wallet asks of a node. Nothing is cached: a stale answer here could settle a move that a reorg undid. */
export class WalletNode {
  constructor(private readonly node: ChainNode) {}

  checkId(): Promise<void> {
    return this.node.checkId();
  }

  async head(): Promise<Block> {
    const head = await this.ask('eth_getBlockByNumber', ['latest', false], blockSchema);
    if (head) return head;
    throw nodeFailure(this.node.chain, 'does not have its latest block');
  }

  block(number: number): Promise<Block | null> {
    return this.ask('eth_getBlockByNumber', [toQuantity(number), false], blockSchema);
  }

  transactionsIn(block: number): Promise<MinedTransaction[]> {
    return this.ask('eth_getBlockByNumber', [toQuantity(block), true], transactionsSchema);
  }

  receipt(hash: Hex): Promise<TransactionReceipt | null> {
    return this.ask('eth_getTransactionReceipt', [hash], receiptSchema);
  }

  has(hash: Hex): Promise<boolean> {
    return this.ask('eth_getTransactionByHash', [hash], presenceSchema);
  }

  /** How many transactions the address has sent, which is its next nonce. */
  count(address: Address, at: number | 'latest' | 'pending'): Promise<number> {
    const block = typeof at === 'number' ? toQuantity(at) : at;
    return this.ask('eth_getTransactionCount', [address, block], smallQuantity);
  }

  coinBalance(address: Address): Promise<bigint> {
    return this.ask('eth_getBalance', [address, 'latest'], quantity);
  }

  tip(): Promise<bigint> {
    return this.ask('eth_maxPriorityFeePerGas', [], quantity);
  }

  /** Null if it reverts. */
  call(call: Call, from?: Address): Promise<Hex | null> {
    return this.run('eth_call', [toRequest(call, from), 'latest'], bytes);
  }

  /** Null if it reverts. */
  estimateGas(call: Call, from: Address): Promise<bigint | null> {
    return this.run('eth_estimateGas', [toRequest(call, from)], quantity);
  }

  async broadcast(payload: string): Promise<void> {
    await this.ask('eth_sendRawTransaction', [payload], word);
  }

  private ask<Reply>(method: string, params: unknown[], schema: z.ZodType<Reply>): Promise<Reply> {
    return this.node.use(method, schema, (client) => client.request({ method, params } as never));
  }

  private run<Reply>(method: string, params: unknown[], schema: z.ZodType<Reply>): Promise<Reply | null> {
    return this.node.use(method, schema.nullable(), (client) =>
      client.request({ method, params } as never).catch((error: unknown) => {
        if (isContractFailure(error)) return null;
        throw error;
      }),
    );
  }
}

function toRequest({ to, data, value }: Call, from: Address | undefined): object {
  return { from, to, data, value: `0x${value.toString(16)}` };
}
