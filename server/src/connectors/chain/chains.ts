import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock/index.js';
import { rpcVariableOf, Settings } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { ChainNode } from './chain-node.js';
import { ChainReader } from './chain-reader.js';
import { factsOf } from './known-chains.js';

/** The chains that have a node in the settings. There is no default node, and none is contacted until it is read. */
@Injectable()
export class Chains {
  private readonly readers = new Map<string, ChainReader>();

  constructor(settings: Settings, clock: Clock) {
    for (const [chain, { rpcUrl, id, confirmations = factsOf(chain).confirmations }] of settings.chains) {
      this.readers.set(
        chain,
        new ChainReader(new ChainNode(chain, rpcUrl, factsOf(chain, id).id), confirmations, clock),
      );
    }
  }

  reader(chain: string): ChainReader {
    const reader = this.readers.get(chain.toLowerCase());
    if (reader) return reader;
    const message = `The chain "${chain}" has no node. Set ${rpcVariableOf(chain)} to its JSON-RPC address, and restart.`;
    throw new PurserError('unavailable', 'chain_not_configured', message);
  }
}
