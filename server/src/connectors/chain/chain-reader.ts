import { type Clock, HOUR_MS, SECOND_MS } from '../../platform/clock/index.js';
import { ReplyCache } from '../../platform/outbound/index.js';
import type { ChainNode } from './chain-node.js';
import { type Address, factsOf, type Hex } from './known-chains.js';
import { LogFetcher, type LogFilter } from './log-fetcher.js';
import { nodeFailure } from './node-errors.js';
import {
  type BlockHeader,
  type ChainLog,
  headerSchema,
  type Payment,
  paymentsSchema,
  type Receipt,
  receiptSchema,
  toQuantity,
} from './node-replies.js';
import { readTokenFacts, type TokenFacts } from './token-facts.js';

/** The blocks from `first` to `last`, both included. */
export interface BlockRange {
  first: number;
  last: BlockHeader;
}

const HEAD_TTL_MS = 5 * SECOND_MS;
const REPLY_TTL_MS = 30 * SECOND_MS;
const BLOCKS_AT_ONCE = 5;

/**
 * Reads one chain, for any number of callers. A reply is shared only among those who name the same later block, `tip`.
 * So it is never older than their sight of that block, and no reply from before a reorg is mixed in after it.
 */
export class ChainReader {
  private readonly logFetcher: LogFetcher;
  private readonly heads: ReplyCache<BlockHeader>;
  private readonly headers: ReplyCache<BlockHeader>;
  private readonly blockPayments: ReplyCache<Payment[]>;
  private readonly receipts: ReplyCache<Receipt>;
  private readonly logLists: ReplyCache<ChainLog[]>;
  private readonly tokens: ReplyCache<TokenFacts>;

  constructor(
    readonly node: ChainNode,
    /** How many blocks, counting its own, a transaction needs. */
    readonly confirmations: number,
    clock: Clock,
  ) {
    this.logFetcher = new LogFetcher(node, clock);
    this.heads = new ReplyCache(clock, HEAD_TTL_MS, 1);
    this.headers = new ReplyCache(clock, REPLY_TTL_MS, 1000);
    this.blockPayments = new ReplyCache(clock, REPLY_TTL_MS, 300);
    this.receipts = new ReplyCache(clock, REPLY_TTL_MS, 1000);
    this.logLists = new ReplyCache(clock, REPLY_TTL_MS, 50);
    this.tokens = new ReplyCache(clock, HOUR_MS, 1000);
  }

  /** How many blocks the node gives logs for in one request. */
  get logRange(): number {
    return this.logFetcher.range;
  }

  head(): Promise<BlockHeader> {
    return this.heads.get('latest', () => this.loadHeader('latest', 'its latest block'));
  }

  header(number: number, tip: BlockHeader): Promise<BlockHeader> {
    if (number === tip.number) return Promise.resolve(tip);
    return this.headers.get(`${tip.hash} ${number}`, () =>
      this.loadHeader(toQuantity(number), `block ${number}`),
    );
  }

  logs(filter: LogFilter, { first, last }: BlockRange): Promise<ChainLog[]> {
    const key = JSON.stringify([last.hash, first, filter.address, filter.topics]);
    return this.logLists.get(key, () => this.logFetcher.fetch(filter, first, last.number));
  }

  async payments({ first, last }: BlockRange): Promise<Payment[]> {
    const blocks: Payment[][] = [];
    for (let from = first; from <= last.number; from += BLOCKS_AT_ONCE) {
      const length = Math.min(BLOCKS_AT_ONCE, last.number - from + 1);
      blocks.push(...(await Promise.all(Array.from({ length }, (_, n) => this.paymentsIn(from + n, last)))));
    }
    return blocks.flat();
  }

  receipt(hash: Hex, tip: BlockHeader): Promise<Receipt> {
    return this.receipts.get(`${tip.hash} ${hash}`, async () => {
      const receipt = await this.node.use('eth_getTransactionReceipt', receiptSchema, (client) =>
        client.request({ method: 'eth_getTransactionReceipt', params: [hash] }),
      );
      return receipt ?? this.missing(`the receipt of ${hash}`);
    });
  }

  async token(address: Address): Promise<TokenFacts> {
    const known = factsOf(this.node.chain).tokens.find((token) => token.address === address);
    if (known) return { symbol: known.symbol, decimals: known.decimals, known: true };
    return this.tokens.get(address, () => readTokenFacts(this.node, address));
  }

  private paymentsIn(number: number, tip: BlockHeader): Promise<Payment[]> {
    return this.blockPayments.get(`${tip.hash} ${number}`, async () => {
      const payments = await this.node.use('eth_getBlockByNumber', paymentsSchema, (client) =>
        client.request({ method: 'eth_getBlockByNumber', params: [toQuantity(number), true] }),
      );
      return payments ?? this.missing(`block ${number}`);
    });
  }

  private async loadHeader(block: Hex | 'latest', what: string): Promise<BlockHeader> {
    const header = await this.node.use('eth_getBlockByNumber', headerSchema, (client) =>
      client.request({ method: 'eth_getBlockByNumber', params: [block, false] }),
    );
    return header ?? this.missing(what);
  }

  private missing(what: string): never {
    throw nodeFailure(this.node.chain, `does not have ${what}`);
  }
}
