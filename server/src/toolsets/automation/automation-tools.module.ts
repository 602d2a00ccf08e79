import { Module } from '@nestjs/common';
import { Inbox, NotificationsModule } from '../../automation/notifications/index.js';
import { EventBus, TriggersModule } from '../../automation/triggers/index.js';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { Runs, RunsModule } from '../../engine/runs/index.js';
import { Database } from '../../platform/database/index.js';
import { RunContext } from '../../platform/run-context/index.js';
import { publishEventTool } from './publish-event.tool.js';
import { sendInAppTool } from './send-in-app.tool.js';

@Module({ imports: [ToolsModule, RunsModule, TriggersModule, NotificationsModule] })
export class AutomationToolsModule {
  constructor(
    registry: ToolRegistry,
    db: Database,
    events: EventBus,
    inbox: Inbox,
    runs: Runs,
    context: RunContext,
  ) {
    registry.register('events', [publishEventTool(db, events, runs, context)]);
    registry.register('messaging', [sendInAppTool(db, inbox, runs, context)]);
  }
}
