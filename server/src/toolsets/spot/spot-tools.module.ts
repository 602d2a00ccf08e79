import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { Accounts, VenuesModule } from '../../connectors/venues/index.js';
import { buyTokenTool } from './buy-token.tool.js';
import { sellTokenTool } from './sell-token.tool.js';
import { swapTokensTool } from './swap-tokens.tool.js';

@Module({ imports: [ToolsModule, VenuesModule] })
export class SpotToolsModule {
  constructor(registry: ToolRegistry, accounts: Accounts) {
    registry.register('spot', [buyTokenTool(accounts), sellTokenTool(accounts), swapTokensTool(accounts)]);
  }
}
