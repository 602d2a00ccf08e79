import { Module } from '@nestjs/common';
import { MarketDataModule } from '../../connectors/market-data/index.js';
import { WatcherRegistry, WatcherRegistryModule } from '../triggers/index.js';
import { PriceWatcher } from './price.watcher.js';

@Module({ imports: [WatcherRegistryModule, MarketDataModule], providers: [PriceWatcher] })
export class WatchersModule {
  constructor(registry: WatcherRegistry, price: PriceWatcher) {
    registry.register(price);
  }
}
