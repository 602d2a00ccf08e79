import { z } from 'zod';
import type { ProposalStore } from '../../assistant/proposals/index.js';
import type { Agents } from '../../catalog/agents/index.js';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import { runActor } from '../../platform/auth/index.js';
import type { Database } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import type { CurrentTurn } from './current-turn.js';

const names = z.array(z.string()).max(50).optional();
const trigger = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('manual') }),
  z.strictObject({ kind: z.literal('cron'), expr: z.string(), timezone: z.string().optional() }),
  z.strictObject({ kind: z.literal('event'), event_name: z.string() }),
  z.strictObject({ kind: z.literal('once'), fire_at: z.string() }),
]);

/** Its parameters have no place for the opt-in to autonomous fund moves, and it never replaces an agent. */
export function createAgentTool(
  db: Database,
  agents: Agents,
  proposals: ProposalStore,
  current: CurrentTurn,
): Tool {
  return defineTool({
    name: 'create_agent',
    tier: 2,
    repeatable: false,
    marksItsStart: true,
    description:
      'Saves a new agent. One with a schedule or an event, or one that a person other than an admin asks for, is only proposed: ' +
      'an admin accepts it. With a schedule or an event, its tier is at most 2.',
    parameters: z.strictObject({
      name: z.string(),
      system_prompt: z.string().describe('Its standing instructions.'),
      description: z.string().optional(),
      skill_ids: names,
      tool_names: names,
      risk_tier_max: z
        .int()
        .min(1)
        .max(4)
        .optional()
        .describe(
          'The lowest that will do. 1 (default) reads, 2 messages, 3 spot trades, 4 perps and transfers.',
        ),
      triggers: z.array(trigger).max(10).optional().describe('Left out, it runs only by hand.'),
    }),
    async run(input, _signal, start) {
      const { scope, turn } = await current();
      const actor = runActor(scope.runId);
      return db.write(async (tx) => {
        await start();
        const definition = await agents.preview(input);
        if (definition.risk_tier_max > scope.ceiling) {
          const message = `This run's ceiling is ${scope.ceiling}, so it cannot save an agent of tier ${definition.risk_tier_max}.`;
          throw new PurserError('forbidden', 'tier_exceeded', message);
        }
        if (turn.role === 'admin' && definition.triggers.every(({ kind }) => kind === 'manual')) {
          const { id, warnings } = await agents.create(definition, actor);
          return { saved: true, agent_id: id, warnings };
        }
        const origin = {
          session_id: turn.session_id,
          run_id: scope.runId,
          from_version: null,
          timezone: turn.timezone,
        };
        const { id, summary } = await proposals.add(tx, { kind: 'agent', definition }, origin, actor);
        return { saved: false, proposal_id: id, summary };
      });
    },
  });
}
