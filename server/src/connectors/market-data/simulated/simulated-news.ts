import { Injectable } from '@nestjs/common';
import { Clock } from '../../../platform/clock/index.js';
import type { AssetClass } from '../asset.js';
import { type Headline, type Headlines, News, type NewsQuery } from '../news.js';
import { selectHeadlines } from '../select-headlines.js';
import { type DailyMove, SimulatedMarket } from './simulated-market.js';

const MARKET_NAMES: Record<AssetClass, string> = { crypto: 'crypto', share: 'stock', fx: 'currency' };

/** Reports the simulated prices, and invents no events. */
@Injectable()
export class SimulatedNews extends News {
  constructor(
    private readonly market: SimulatedMarket,
    private readonly clock: Clock,
  ) {
    super();
  }

  async headlines(query: NewsQuery): Promise<Headlines> {
    const now = this.clock.now();
    const headlines = (await this.market.dailyMoves()).map((move) => headlineOf(move, now));
    return { items: selectHeadlines(headlines, query), failedSources: [] };
  }
}

function headlineOf({ asset, usdPrice, change24hPercent }: DailyMove, publishedAt: number): Headline {
  const change = change24hPercent.toDecimalPlaces(2);
  const move = change.isZero() ? 'is flat' : `${change.gt(0) ? 'rises' : 'falls'} ${change.abs().toFixed()}%`;
  return {
    title: `[Simulated] ${asset.name} ${move} over 24 hours`,
    summary:
      `${asset.symbol} is at ${usdPrice.toFixed()} USD in the simulated ${MARKET_NAMES[asset.asset_class]} market. ` +
      'This is not real news.',
    url: null,
    source: 'simulated',
    publishedAt,
  };
}
