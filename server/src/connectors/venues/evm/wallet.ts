import type { Clock } from '../../../platform/clock/index.js';
import type { Address } from '../../chain/index.js';
import type { EvmChain } from './evm-chain.js';
import type { Tokens } from './tokens.js';
import type { WalletNode } from './wallet-node.js';

/** One chain, as all of its accounts share it. */
export interface Network {
  chain: EvmChain;
  node: WalletNode;
  tokens: Tokens;
  /** How many blocks, counting its own, a transaction needs. */
  confirmations: number;
  clock: Clock;
}

/** One address on one chain. */
export interface Wallet extends Network {
  address: Address;
}
