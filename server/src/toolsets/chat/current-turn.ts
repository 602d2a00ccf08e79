import type { ChatTurnRow, Conversations } from '../../assistant/conversations/index.js';
import type { RunScope, RunContext } from '../../platform/run-context/index.js';

/** The call in hand, and the person's message that it serves. */
export type CurrentTurn = () => Promise<{ scope: RunScope; turn: ChatTurnRow }>;

export function currentTurn(context: RunContext, conversations: Conversations): CurrentTurn {
  return async () => {
    const scope = context.required;
    return { scope, turn: await conversations.turnOfRun(scope.runId) };
  };
}
