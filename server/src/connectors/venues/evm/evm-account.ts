import type { FundMoveKind } from '@purser/shared-types';
import { PurserError } from '../../../platform/errors/index.js';
import { type Decimal, fromBaseUnits } from '../../../platform/money/index.js';
import type { Asset, AssetPrice } from '../../market-data/index.js';
import type { Account, Balance, OpenPosition, Quote, QuoteOptions } from '../account.js';
import type { Intent } from '../intent.js';
import { readPlan } from './plan.js';
import { quoteSwap } from './quote-swap.js';
import { quoteTransfer } from './quote-transfer.js';
import type { Token } from './tokens.js';
import type { Network, Wallet } from './wallet.js';

/** One address on one chain. It never holds a key. */
export class EvmAccount implements Account {
  readonly live = true;
  readonly chain: string;
  readonly cash: Asset;

  constructor(
    readonly id: string,
    readonly kinds: readonly FundMoveKind[],
    private readonly network: Network,
    private readonly open: () => Promise<Wallet>,
  ) {
    this.chain = network.chain.name;
    this.cash = network.tokens.cash;
  }

  async resolve(symbol: string): Promise<Asset> {
    return toAsset(await this.network.tokens.resolve(symbol));
  }

  /** Of the listed tokens only. Anybody can send a wallet a token, with any name. */
  async balances(): Promise<Balance[]> {
    const listed = await this.network.tokens.listed();
    const all = await Promise.all(
      listed.map(async (token) => ({ asset: toAsset(token), quantity: await this.balanceOf(token) })),
    );
    return all.filter(({ quantity }) => quantity.gt(0));
  }

  async balanceOf({ id }: Asset): Promise<Decimal> {
    const { tokens, address } = await this.open();
    const token = await tokens.resolve(id);
    return fromBaseUnits(await tokens.balance(token, address), token);
  }

  positions(): Promise<OpenPosition[]> {
    return Promise.resolve([]);
  }

  async usdPrice(asset: Asset): Promise<AssetPrice> {
    const price = await this.network.tokens.marketPrice(asset);
    if (price) return price;
    throw this.network.tokens.noPrice(asset);
  }

  async quote(intent: Intent, options: QuoteOptions = {}): Promise<Quote> {
    const wallet = await this.open();
    const { uniswap } = wallet.chain;
    const agreed = options.plan ? readPlan(options.plan) : undefined;
    if (intent.kind === 'transfer') return quoteTransfer(wallet, intent, options, agreed);
    if (intent.kind === 'swap' && uniswap) return quoteSwap(wallet, uniswap, intent, options, agreed);
    const message = `A move of the kind "${intent.kind}" cannot be made on: ${this.id}.`;
    throw new PurserError('invalid', 'account_unable', message);
  }
}

function toAsset({ address, label, ...asset }: Token): Asset {
  return asset;
}
