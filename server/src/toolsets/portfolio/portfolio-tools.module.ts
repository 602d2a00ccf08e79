import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { Accounts, VenuesModule } from '../../connectors/venues/index.js';
import { getPortfolioSnapshotTool } from './get-portfolio-snapshot.tool.js';
import { PortfolioController } from './portfolio.controller.js';

@Module({ imports: [ToolsModule, VenuesModule], controllers: [PortfolioController] })
export class PortfolioToolsModule {
  constructor(registry: ToolRegistry, accounts: Accounts) {
    registry.register('portfolio', [getPortfolioSnapshotTool(accounts)]);
  }
}
