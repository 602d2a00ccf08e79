import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { Accounts, VenuesModule } from '../../connectors/venues/index.js';
import { transferTokenTool } from './transfer-token.tool.js';
import { withdrawTool } from './withdraw.tool.js';

@Module({ imports: [ToolsModule, VenuesModule] })
export class TransfersToolsModule {
  constructor(registry: ToolRegistry, accounts: Accounts) {
    registry.register('transfers', [transferTokenTool(accounts), withdrawTool(accounts)]);
  }
}
