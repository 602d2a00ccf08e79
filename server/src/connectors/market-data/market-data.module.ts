import { Module } from '@nestjs/common';
import { Settings } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { MarketData } from './market-data.js';
import { News } from './news.js';
import { PricePins } from './simulated/price-pins.js';
import { PricePinsController } from './simulated/price-pins.controller.js';
import { SimulatedMarket } from './simulated/simulated-market.js';
import { SimulatedNews } from './simulated/simulated-news.js';

/** The source is chosen once, at boot, so that simulated data has no way to stand in for a live source. */
@Module({
  controllers: [PricePinsController],
  providers: [
    PricePins,
    SimulatedMarket,
    SimulatedNews,
    {
      provide: MarketData,
      inject: [Settings, SimulatedMarket],
      useFactory: ({ marketData }: Settings, simulated: SimulatedMarket): MarketData => {
        if (marketData.source === 'simulated') return simulated;
        throw new PurserError('invalid', 'invalid', 'PURSER_MARKET_DATA: Must be "simulated".');
      },
    },
    { provide: News, useExisting: SimulatedNews },
  ],
  exports: [MarketData, News],
})
export class MarketDataModule {}
