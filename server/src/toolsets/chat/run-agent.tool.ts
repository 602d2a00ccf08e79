import { ADHOC_STEP_ID } from '@purser/shared-types';
import { z } from 'zod';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { Runs, RunStarter } from '../../engine/runs/index.js';
import { runActor } from '../../platform/auth/index.js';
import { MINUTE_MS, withDeadline } from '../../platform/clock/index.js';
import type { CurrentTurn } from './current-turn.js';

const PATIENCE_MS = 2 * MINUTE_MS;

export function runAgentTool(starter: RunStarter, runs: Runs, current: CurrentTurn): Tool {
  return defineTool({
    name: 'run_agent',
    tier: 2,
    // The call's id is the run's idempotency key, so a call made again finds the run that it started.
    repeatable: true,
    description:
      'Runs a saved agent, and gives its answer. If it proposes a fund move, the person is shown the preview. ' +
      'If it is still running after two minutes, it goes on: do not start it again.',
    parameters: z.strictObject({
      agent_id: z.string().min(1).max(64),
      input: z.string().max(20_000).optional(),
    }),
    async run({ agent_id, input }, signal) {
      const { scope, turn } = await current();
      const runId = await starter.start({
        target: { kind: 'agent', id: agent_id },
        origin: { source: scope.triggerSource, test: scope.test, parentCeiling: scope.ceiling },
        parent: { id: scope.runId, session_id: turn.session_id },
        actor: runActor(scope.runId),
        idempotencyKey: scope.callId,
        input,
      });
      const { status, output, error, fund_moves } = await withDeadline(PATIENCE_MS, undefined, (deadline) =>
        runs.waitForRest(runId, AbortSignal.any([signal, deadline])),
      );
      const pending = fund_moves.find((move) => move.status === 'pending');
      const pending_move = pending ? { id: pending.id, summary: pending.preview.summary } : null;
      return { run_id: runId, agent_id, status, output: output[ADHOC_STEP_ID] ?? null, error, pending_move };
    },
  });
}
