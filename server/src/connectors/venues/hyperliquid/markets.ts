import { type Clock, SECOND_MS } from '../../../platform/clock/index.js';
import { codeOf, PurserError } from '../../../platform/errors/index.js';
import type { Decimal } from '../../../platform/money/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import type { Asset, AssetPrice, MarketData, PriceOptions } from '../../market-data/index.js';
import type { Api } from './api.js';
import { bookReply, type Level, marketsReply } from './replies.js';

export const SOURCE = 'hyperliquid';
const ID_PREFIX = 'hyperliquid:';
const CACHE_MS = 5 * SECOND_MS;

/** One perpetual contract. The asset's `decimals` are its lot size. */
export interface Market {
  asset: Asset;
  /** What an action calls it. It differs between the networks. */
  index: number;
  maxLeverage: number;
  delisted: boolean;
  mark: AssetPrice | undefined;
  hourlyFunding: Decimal | undefined;
}

/** What Hyperliquid lists, and at what prices. */
export class Markets {
  private readonly cache: ReplyCache<Market[]>;

  constructor(
    private readonly api: Api,
    private readonly marketData: Pick<MarketData, 'resolve'>,
    private readonly clock: Clock,
  ) {
    this.cache = new ReplyCache(clock, CACHE_MS);
  }

  all(options?: PriceOptions): Promise<Market[]> {
    return this.cache.get('all', () => this.load(), options);
  }

  async of({ id, symbol }: Asset, options?: PriceOptions): Promise<Market> {
    const market = (await this.all(options)).find(({ asset }) => asset.id === id);
    return tradable(market, symbol);
  }

  /** Hyperliquid knows only tickers. Market data says which one a name such as "ethereum" stands for. */
  async resolve(text: string): Promise<Asset> {
    const all = await this.all();
    const isOwnId = text.toLowerCase().startsWith(ID_PREFIX);
    const listed = called(all, isOwnId ? text.slice(ID_PREFIX.length) : text);
    if (listed || isOwnId) return tradable(listed, text).asset;

    const known = await this.marketData.resolve(text).catch((error: unknown) => {
      if (codeOf(error) !== 'unknown_symbol') throw error;
      return undefined;
    });
    return tradable(known?.asset_class === 'crypto' ? called(all, known.symbol) : undefined, text).asset;
  }

  /** The side of the book that an order would take from, best price first. */
  async levels({ symbol }: Asset, buys: boolean): Promise<Level[]> {
    const [bids, asks] = (await this.api.info({ type: 'l2Book', coin: symbol }, bookReply)).levels;
    return buys ? asks : bids;
  }

  private async load(): Promise<Market[]> {
    const [{ universe }, contexts] = await this.api.info({ type: 'metaAndAssetCtxs' }, marketsReply);
    const asOf = this.clock.now();
    return universe.map(({ name, szDecimals, maxLeverage, isDelisted = false }, index) => {
      const price = contexts[index]?.markPx;
      return {
        asset: {
          id: ID_PREFIX + name,
          symbol: name,
          name: `${name} perpetual`,
          asset_class: 'crypto',
          decimals: szDecimals,
        },
        index,
        maxLeverage,
        delisted: isDelisted,
        mark: price?.gt(0) ? { price, currency: 'USD', source: SOURCE, asOf } : undefined,
        hourlyFunding: contexts[index]?.funding ?? undefined,
      };
    });
  }
}

export function markOf({ asset, mark }: Market): AssetPrice {
  if (mark) return mark;
  throw new PurserError(
    'upstream',
    'no_price',
    `Hyperliquid has no price for ${asset.symbol}. Try again later.`,
  );
}

function called(all: Market[], ticker: string): Market | undefined {
  return (
    all.find(({ asset }) => asset.symbol === ticker) ??
    all.find(({ asset }) => asset.symbol.toLowerCase() === ticker.toLowerCase())
  );
}

function tradable(market: Market | undefined, asked: string): Market {
  if (!market) {
    const message = `Hyperliquid has no perpetual called "${asked}". Use its ticker there, such as ETH or kPEPE.`;
    throw new PurserError('not_found', 'unknown_symbol', message);
  }
  if (market.delisted)
    throw new PurserError('conflict', 'asset_delisted', `Hyperliquid has delisted ${market.asset.symbol}.`);
  return market;
}
