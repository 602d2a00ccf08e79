import type { Button } from '../../connectors/messaging/index.js';

export interface Choice {
  verb: 'confirm' | 'reject';
  moveId: string;
}

const LABELS = { confirm: 'Confirm', reject: 'Reject' };

export function toButton({ verb, moveId }: Choice): Button {
  return { text: LABELS[verb], data: `${verb}:${moveId}` };
}

export function readChoice(data: string): Choice | undefined {
  const [, verb, moveId] = /^(\w+):(\w+)$/.exec(data) ?? [];
  return moveId && (verb === 'confirm' || verb === 'reject') ? { verb, moveId } : undefined;
}
