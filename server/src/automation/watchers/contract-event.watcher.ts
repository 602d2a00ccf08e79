import { Injectable } from '@nestjs/common';
import type { ContractEventWatcher as Definition } from '@purser/shared-types';
import { type BlockRange, Chains, EventDecoder, requireAddress } from '../../connectors/chain/index.js';
import { Clock } from '../../platform/clock/index.js';
import type { Poll, Watcher } from '../triggers/index.js';
import type { ChainCursor, Finding } from './chain-cursor.js';
import { CHAIN_INTERVAL_MS, scanChain } from './scan-chain.js';

/** A busy token has hundreds of logs in a block, and a poll holds them all. */
const MAX_BLOCKS = 200;

@Injectable()
export class ContractEventWatcher implements Watcher<Definition, ChainCursor> {
  readonly kind = 'contract_event';
  readonly eventName = 'contract.event';

  constructor(
    private readonly chains: Chains,
    private readonly clock: Clock,
  ) {}

  intervalMs(): number {
    return CHAIN_INTERVAL_MS;
  }

  async poll(definition: Definition, cursor: ChainCursor | null): Promise<Poll<ChainCursor>> {
    const reader = this.chains.reader(definition.chain);
    const address = requireAddress(definition.address);
    const decoder = await EventDecoder.of(definition.event, definition.where ?? {});
    const find = async (range: BlockRange): Promise<Finding[]> => {
      // The node is not given `where`: with "indexed" in the wrong place it would find nothing, and say nothing.
      const logs = await reader.logs({ address, topics: [decoder.topic] }, range);
      return logs.flatMap((log) => {
        const args = decoder.decode(log);
        return args ? { ...log, fields: { address, event: decoder.signature.name, ...args } } : [];
      });
    };
    return scanChain({ reader, maxBlocks: MAX_BLOCKS, find }, cursor, this.clock.now());
  }
}
