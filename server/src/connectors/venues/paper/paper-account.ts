import { Injectable } from '@nestjs/common';
import { FUND_MOVE_KINDS, PAPER_CHAIN } from '@purser/shared-types';
import { Clock } from '../../../platform/clock/index.js';
import { Decimal } from '../../../platform/money/index.js';
import { type Asset, type AssetPrice, MarketData, type PriceOptions, USDC } from '../../market-data/index.js';
import type { Account, Balance, OpenPosition, Quote, QuoteOptions } from '../account.js';
import { toleranceBps } from '../bounds.js';
import type { Intent } from '../intent.js';
import { fillClose, fillOpen } from './fill-perps.js';
import { fillSwap } from './fill-swap.js';
import { fillTransfer } from './fill-transfer.js';
import { PaperBook } from './paper-book.js';
import { type Fill, SLIPPAGE_BPS } from './terms.js';

/** An intent with its prices fetched. Given the open positions, it gives the fill without touching the network. */
export type PricedIntent = (positions: OpenPosition[]) => Fill;

/** Play money at the market's prices. Its cash is USDC, which it values at exactly one dollar. */
@Injectable()
export class PaperAccount implements Account {
  readonly id = 'paper';
  readonly live = false;
  readonly kinds = FUND_MOVE_KINDS;
  readonly chain = PAPER_CHAIN;
  readonly cash = USDC;

  constructor(
    private readonly book: PaperBook,
    private readonly market: MarketData,
    private readonly clock: Clock,
  ) {}

  resolve(symbol: string): Promise<Asset> {
    return this.market.resolve(symbol);
  }

  balances(): Promise<Balance[]> {
    return this.book.balances();
  }

  positions(): Promise<OpenPosition[]> {
    return this.book.positions();
  }

  async usdPrice(asset: Asset, options?: PriceOptions): Promise<AssetPrice> {
    if (asset.id !== USDC.id) return this.market.usdPrice(asset, options);
    return { price: new Decimal(1), currency: 'USD', source: 'paper', asOf: this.clock.now() };
  }

  async quote(intent: Intent, options?: QuoteOptions): Promise<Quote> {
    const priced = await this.price(intent, options);
    const fill = priced(await this.positions());
    await this.book.balancesAfter(fill);
    return fill.quote;
  }

  async price(intent: Intent, options?: QuoteOptions): Promise<PricedIntent> {
    const tolerance = toleranceBps(SLIPPAGE_BPS, options);
    if (intent.kind === 'swap') {
      const [from, to] = await Promise.all([
        this.usdPrice(intent.from, options),
        this.usdPrice(intent.to, options),
      ]);
      return () => fillSwap(intent, from, to, tolerance);
    }
    const price = await this.usdPrice(intent.asset, options);
    return (positions) => {
      const held = positions.find(({ asset }) => asset.id === intent.asset.id);
      if (intent.kind === 'perps_open') return fillOpen(intent, price, held, tolerance);
      if (intent.kind === 'perps_close') return fillClose(intent, price, held, tolerance);
      return fillTransfer(intent, price);
    };
  }
}
