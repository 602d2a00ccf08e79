import { z } from 'zod';
import type { Builds } from '../../assistant/authoring/index.js';
import type { Conversations } from '../../assistant/conversations/index.js';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import { requireRole, runActor } from '../../platform/auth/index.js';
import { MINUTE_MS, withDeadline } from '../../platform/clock/index.js';
import type { CurrentTurn } from './current-turn.js';

const PATIENCE_MS = 5 * MINUTE_MS;
const RECENT = { limit: 20 };

export function draftWorkflowTool(builds: Builds, conversations: Conversations, current: CurrentTurn): Tool {
  return defineTool({
    name: 'draft_workflow',
    tier: 2,
    // A call has at most one build, so a call made again finds the one that it started.
    repeatable: true,
    description:
      'Writes a new workflow from a description, and saves it as a draft, which does nothing until a person publishes it. ' +
      'If the status is "asked", nothing was saved: pass its reply on, and call again with the answer added.',
    parameters: z.strictObject({
      prompt: z
        .string()
        .trim()
        .min(1)
        .max(10_000)
        .describe("All that is wanted, in the person's own words. Add nothing that they did not say."),
    }),
    async run({ prompt }, signal) {
      const { scope, turn } = await current();
      requireRole(turn, 'admin', 'save a workflow');
      const turns = await conversations.turns(turn.session_id, RECENT);
      const { id } = await builds.generate({ prompt, timezone: turn.timezone }, runActor(scope.runId), {
        session_id: turn.session_id,
        run_id: scope.runId,
        call_id: scope.callId,
        said: turns.map(({ message }) => message).join('\n'),
      });
      const { status, workflow_id, reply, proposal_id } = await withDeadline(
        PATIENCE_MS,
        undefined,
        (deadline) => builds.waitForEnd(id, AbortSignal.any([signal, deadline])),
      );
      return { build_id: id, status, workflow_id, reply, proposal_id };
    },
  });
}
