import { CHANNELS } from '@purser/shared-types';
import { z } from 'zod';
import type { ProposalStore } from '../../assistant/proposals/index.js';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import { asLiteral, NOT_CONFIGURED, type WorkflowValidator } from '../../catalog/workflows/index.js';
import { runActor } from '../../platform/auth/index.js';
import { MINUTE_MS, toTimestamp } from '../../platform/clock/index.js';
import type { Database } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { newId } from '../../platform/ids/index.js';
import type { CurrentTurn } from './current-turn.js';

const NAME_CHARACTERS = 100;
const TEN_YEARS_MINUTES = 10 * 366 * 24 * 60;

/** A reminder is a workflow of one message, so it arrives word for word, and whether or not a model is up. */
export function setReminderTool(
  db: Database,
  validator: WorkflowValidator,
  proposals: ProposalStore,
  current: CurrentTurn,
): Tool {
  return defineTool({
    name: 'set_reminder',
    tier: 2,
    repeatable: false,
    marksItsStart: true,
    description: 'Proposes one message to the person at a later time. It is set once an admin accepts it.',
    parameters: z
      .strictObject({
        text: z.string().trim().min(1).max(2000).describe('The message, as they should read it.'),
        at: z.string().optional().describe("ISO 8601 with the person's offset."),
        in_minutes: z.int().min(1).max(TEN_YEARS_MINUTES).optional(),
        channel: z.enum(CHANNELS).default('in_app'),
      })
      .refine(
        ({ at, in_minutes }) => (at === undefined) !== (in_minutes === undefined),
        'Give exactly one of at and in_minutes.',
      ),
    async run({ text, at, in_minutes = 0, channel }, _signal, start) {
      const { scope, turn } = await current();
      const { definition, warnings } = await validator.parse({
        id: newId('reminder'),
        name: `Reminder: ${text.replace(/\s+/g, ' ').slice(0, NAME_CHARACTERS).toWellFormed()}`,
        triggers: [{ kind: 'once', fire_at: at ?? toTimestamp(turn.created_at + in_minutes * MINUTE_MS) }],
        notifications: 'failures',
        steps: [{ id: 'remind', kind: 'send_message', channel, subject: 'Reminder', text: asLiteral(text) }],
      });
      const missing = warnings.find(({ code }) => code === NOT_CONFIGURED);
      if (missing) throw new PurserError('unavailable', NOT_CONFIGURED, missing.message);

      const origin = {
        session_id: turn.session_id,
        run_id: scope.runId,
        from_version: null,
        timezone: turn.timezone,
      };
      const { id, summary } = await db.write(async (tx) => {
        await start();
        return proposals.add(tx, { kind: 'reminder', definition }, origin, runActor(scope.runId));
      });
      return { saved: false, proposal_id: id, summary };
    },
  });
}
