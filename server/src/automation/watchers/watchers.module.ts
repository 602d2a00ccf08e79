import { Module } from '@nestjs/common';
import { ChainModule } from '../../connectors/chain/index.js';
import { MarketDataModule } from '../../connectors/market-data/index.js';
import { PolymarketModule } from '../../connectors/polymarket/index.js';
import { WatcherRegistry, WatcherRegistryModule } from '../triggers/index.js';
import { ContractEventWatcher } from './contract-event.watcher.js';
import { PolymarketWatcher } from './polymarket.watcher.js';
import { PriceWatcher } from './price.watcher.js';
import { WalletWatcher } from './wallet.watcher.js';

@Module({
  imports: [WatcherRegistryModule, MarketDataModule, ChainModule, PolymarketModule],
  providers: [PriceWatcher, WalletWatcher, ContractEventWatcher, PolymarketWatcher],
})
export class WatchersModule {
  constructor(
    registry: WatcherRegistry,
    price: PriceWatcher,
    wallet: WalletWatcher,
    contractEvent: ContractEventWatcher,
    polymarket: PolymarketWatcher,
  ) {
    registry.register(price, wallet, contractEvent, polymarket);
  }
}
