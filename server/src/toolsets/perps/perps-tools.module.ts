import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { MarketData, MarketDataModule } from '../../connectors/market-data/index.js';
import { Accounts, VenuesModule } from '../../connectors/venues/index.js';
import { closePerpsPositionTool } from './close-perps-position.tool.js';
import { openPerpsPositionTool } from './open-perps-position.tool.js';

@Module({ imports: [ToolsModule, VenuesModule, MarketDataModule] })
export class PerpsToolsModule {
  constructor(registry: ToolRegistry, accounts: Accounts, market: MarketData) {
    registry.register('perps', [
      openPerpsPositionTool(accounts, market),
      closePerpsPositionTool(accounts, market),
    ]);
  }
}
