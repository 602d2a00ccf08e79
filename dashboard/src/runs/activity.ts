import type { RunEvent } from '@purser/shared-types';

export interface Said {
  kind: 'text';
  stepId: string;
  turn: number;
  text: string;
}

export interface Called {
  kind: 'call';
  stepId: string;
  callId: string;
  tool: string;
  arguments: string;
  outcome?: { ok: boolean; result: unknown };
}

export interface Proposed {
  kind: 'move';
  stepId: string;
  moveId: string;
}

export type Activity = Said | Called | Proposed;

/** What happened in a run, in order, from its events. */
export function activityOf(events: RunEvent[]): Activity[] {
  const all: Activity[] = [];
  let stepId = '';

  for (const { type, data } of events) {
    if (type === 'workflow:step') {
      stepId = data.step_id;
    } else if (type === 'agent:delta') {
      const last = all.at(-1);
      const goesOn = last?.kind === 'text' && last.stepId === stepId && last.turn === data.turn;
      // After a restart the model writes the turn again, from offset 0.
      if (goesOn) last.text = (data.offset === 0 ? '' : last.text) + data.text;
      else all.push({ kind: 'text', stepId, turn: data.turn, text: data.text });
    } else if (type === 'tool:call') {
      all.push({ kind: 'call', stepId, callId: data.call_id, tool: data.tool, arguments: data.arguments });
    } else if (type === 'tool:result') {
      const call = all.findLast((each) => each.kind === 'call' && each.callId === data.call_id);
      if (call?.kind === 'call') call.outcome = { ok: data.ok, result: data.result };
    } else if (type === 'fund:pending' || type === 'fund:updated') {
      const moveId = data.move.id;
      const known = all.some((each) => each.kind === 'move' && each.moveId === moveId);
      if (!known) all.push({ kind: 'move', stepId, moveId });
    }
  }
  return all;
}
