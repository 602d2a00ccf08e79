import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { MarketData, MarketDataModule } from '../../connectors/market-data/index.js';
import { Accounts, VenuesModule } from '../../connectors/venues/index.js';
import { transferTokenTool } from './transfer-token.tool.js';
import { withdrawTool } from './withdraw.tool.js';

@Module({ imports: [ToolsModule, VenuesModule, MarketDataModule] })
export class TransfersToolsModule {
  constructor(registry: ToolRegistry, accounts: Accounts, market: MarketData) {
    registry.register('transfers', [transferTokenTool(accounts, market), withdrawTool(accounts, market)]);
  }
}
