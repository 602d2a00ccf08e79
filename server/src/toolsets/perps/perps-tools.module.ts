import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { Accounts, VenuesModule } from '../../connectors/venues/index.js';
import { closePerpsPositionTool } from './close-perps-position.tool.js';
import { getFundingRatesTool } from './get-funding-rates.tool.js';
import { openPerpsPositionTool } from './open-perps-position.tool.js';

@Module({ imports: [ToolsModule, VenuesModule] })
export class PerpsToolsModule {
  constructor(registry: ToolRegistry, accounts: Accounts) {
    registry.register('perps', [openPerpsPositionTool(accounts), closePerpsPositionTool(accounts)]);
    // In `perps` it would be reported as dropped by every agent that trades only on paper.
    registry.register('funding', [getFundingRatesTool(accounts)]);
  }
}
