import { z } from 'zod';
import type { EventBus } from '../../automation/triggers/index.js';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { Runs } from '../../engine/runs/index.js';
import { runActor } from '../../platform/auth/index.js';
import type { Database } from '../../platform/database/index.js';
import type { RunContext } from '../../platform/run-context/index.js';

/** Whoever listens for these takes the payload as a fact from the ledger, a run or a watcher, and not as a model's words. */
const OWN_EVENT =
  /^(run\.|fund_move\.)|^(price\.alert|wallet\.activity|contract\.event|polymarket\.activity)$/;

export function publishEventTool(db: Database, events: EventBus, runs: Runs, context: RunContext): Tool {
  return defineTool({
    name: 'publish_event',
    tier: 2,
    repeatable: false,
    marksItsStart: true,
    description:
      'Publishes an event. Agents and workflows that have a trigger for its name then run, with its payload.',
    parameters: z.strictObject({
      event_name: z
        .string()
        .trim()
        .min(1)
        .max(200)
        .refine((name) => !OWN_EVENT.test(name), 'Only Purser publishes this event. Choose another name.'),
      payload: z.record(z.string(), z.unknown()).optional(),
    }),
    async run(event, _signal, start) {
      const { runId, ceiling } = context.required;
      const { event_depth: depth } = await runs.row(runId);
      return db.write(async () => {
        await start();
        return events.publish(event, runActor(runId), { depth, ceiling });
      });
    },
  });
}
