import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { MarketData, MarketDataModule } from '../../connectors/market-data/index.js';
import { Accounts, VenuesModule } from '../../connectors/venues/index.js';
import { buyTokenTool } from './buy-token.tool.js';
import { sellTokenTool } from './sell-token.tool.js';
import { swapTokensTool } from './swap-tokens.tool.js';

@Module({ imports: [ToolsModule, VenuesModule, MarketDataModule] })
export class SpotToolsModule {
  constructor(registry: ToolRegistry, accounts: Accounts, market: MarketData) {
    registry.register('spot', [
      buyTokenTool(accounts, market),
      sellTokenTool(accounts, market),
      swapTokensTool(accounts, market),
    ]);
  }
}
