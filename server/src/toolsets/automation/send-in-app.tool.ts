import type { Delivery } from '@purser/shared-types';
import { z } from 'zod';
import type { Inbox } from '../../automation/notifications/index.js';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { Runs } from '../../engine/runs/index.js';
import type { Database } from '../../platform/database/index.js';
import type { RunContext } from '../../platform/run-context/index.js';

export function sendInAppTool(db: Database, inbox: Inbox, runs: Runs, context: RunContext): Tool {
  return defineTool({
    name: 'send_in_app',
    tier: 2,
    repeatable: false,
    marksItsStart: true,
    description: "Leaves a plain-text message in Purser's own notification centre.",
    parameters: z.strictObject({ text: z.string().min(1), subject: z.string().optional() }),
    async run({ text, subject = '' }, _signal, start): Promise<Delivery> {
      const {
        id: run_id,
        agent_id,
        workflow_id,
        trigger_id,
        workflow_snapshot,
      } = await runs.row(context.required.runId);
      const title = subject.trim() || workflow_snapshot.name;
      const { created_at } = await db.write(async (tx) => {
        await start();
        return inbox.post(tx, {
          kind: 'message',
          title,
          body: text,
          run_id,
          agent_id,
          workflow_id,
          trigger_id,
        });
      });
      return { channel: 'in_app', status: 'delivered', parts: 1, reason: null, at: created_at };
    },
  });
}
