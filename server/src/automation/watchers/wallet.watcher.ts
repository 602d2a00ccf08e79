import { Injectable } from '@nestjs/common';
import type { WalletWatcher as Definition } from '@purser/shared-types';
import {
  type BlockRange,
  type ChainReader,
  Chains,
  factsOf,
  NATIVE,
  NATIVE_DECIMALS,
  readTokenTransfers,
} from '../../connectors/chain/index.js';
import { Clock } from '../../platform/clock/index.js';
import type { Poll, Watcher } from '../triggers/index.js';
import type { ChainCursor, Finding } from './chain-cursor.js';
import { CHAIN_INTERVAL_MS, scanChain } from './scan-chain.js';
import { judgeTransfer, type WalletFilter, walletFilterOf } from './wallet-activity.js';

/** The native coin leaves no log, so finding it takes a request for every block. */
const MAX_WHOLE_BLOCKS = 100;
const MAX_LOG_BLOCKS = 1000;

@Injectable()
export class WalletWatcher implements Watcher<Definition, ChainCursor> {
  readonly kind = 'wallet';
  readonly eventName = 'wallet.activity';

  constructor(
    private readonly chains: Chains,
    private readonly clock: Clock,
  ) {}

  intervalMs(): number {
    return CHAIN_INTERVAL_MS;
  }

  async poll(definition: Definition, cursor: ChainCursor | null): Promise<Poll<ChainCursor>> {
    const reader = this.chains.reader(definition.chain);
    const filter = walletFilterOf(definition);
    const wantsNative = filter.token === undefined || filter.token === NATIVE;
    const find = async (range: BlockRange): Promise<Finding[]> => [
      ...(wantsNative ? await findNative(reader, filter, range) : []),
      ...(filter.token === NATIVE ? [] : await findTokens(reader, filter, range)),
    ];
    const maxBlocks = wantsNative ? MAX_WHOLE_BLOCKS : MAX_LOG_BLOCKS;
    return scanChain({ reader, maxBlocks, find }, cursor, this.clock.now());
  }
}

async function findNative(reader: ChainReader, filter: WalletFilter, range: BlockRange): Promise<Finding[]> {
  const facts = { symbol: factsOf(reader.node.chain).nativeSymbol, decimals: NATIVE_DECIMALS, known: true };
  const findings: Finding[] = [];
  for (const payment of await reader.payments(range)) {
    if (!filter.sides.some((side) => payment[side] === filter.wallet)) continue;
    const { succeeded, createdContract } = await reader.receipt(payment.transactionHash, range.last);
    const to = payment.to ?? createdContract;
    const finding = judgeTransfer(filter, { ...payment, to, token: NATIVE, logIndex: null }, facts);
    if (succeeded && finding) findings.push(finding);
  }
  return findings;
}

async function findTokens(reader: ChainReader, filter: WalletFilter, range: BlockRange): Promise<Finding[]> {
  // By place, since a transfer to oneself comes back for both sides.
  const findings = new Map<string, Finding>();
  for (const side of filter.sides) {
    for (const transfer of await readTokenTransfers(reader, side, filter.wallet, range)) {
      if (filter.token !== undefined && transfer.token !== filter.token) continue;
      const finding = judgeTransfer(filter, transfer, await reader.token(transfer.token));
      if (finding) findings.set(`${transfer.transactionHash} ${transfer.logIndex}`, finding);
    }
  }
  return [...findings.values()];
}
