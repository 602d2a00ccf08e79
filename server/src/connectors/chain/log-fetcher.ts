import { type Clock, MINUTE_MS } from '../../platform/clock/index.js';
import { codeOf } from '../../platform/errors/index.js';
import type { ChainNode } from './chain-node.js';
import type { Address, Hex } from './known-chains.js';
import { type ChainLog, logsSchema, toQuantity } from './node-replies.js';

export interface LogFilter {
  address?: Address;
  /** By position; null matches any. */
  topics: (Hex | null)[];
}

const WIDEST_RANGE = 1000;
/** A passing fault looks just like a cap, so a narrowed range is not kept for ever. */
const REMEMBER_MS = 30 * MINUTE_MS;

/** Providers cap `eth_getLogs` and each words its refusal differently, so any failure halves the range. */
export class LogFetcher {
  private narrowed: { blocks: number; until: number } | undefined;

  constructor(
    private readonly node: ChainNode,
    private readonly clock: Clock,
  ) {}

  /** How many blocks one request covers. */
  get range(): number {
    return this.narrowed && this.clock.now() < this.narrowed.until ? this.narrowed.blocks : WIDEST_RANGE;
  }

  async fetch(filter: LogFilter, first: number, last: number): Promise<ChainLog[]> {
    const pages: ChainLog[][] = [];
    for (let from = first; from <= last;) {
      const { logs, blocks } = await this.page(filter, from, Math.min(this.range, last - from + 1));
      pages.push(logs);
      from += blocks;
    }
    return pages.flat();
  }

  private async page(
    filter: LogFilter,
    from: number,
    wanted: number,
  ): Promise<{ logs: ChainLog[]; blocks: number }> {
    for (let blocks = wanted; ; blocks = Math.ceil(blocks / 2)) {
      const range = { fromBlock: toQuantity(from), toBlock: toQuantity(from + blocks - 1) };
      try {
        const logs = await this.node.use('eth_getLogs', logsSchema, (client) =>
          client.request({ method: 'eth_getLogs', params: [{ ...filter, ...range }] }),
        );
        if (blocks < wanted) this.narrowed = { blocks, until: this.clock.now() + REMEMBER_MS };
        return { logs, blocks };
      } catch (error) {
        if (blocks === 1 || codeOf(error) === 'chain_rate_limited') throw error;
      }
    }
  }
}
