import { decisionIn } from '@purser/shared-types';

/** A message that is being typed. */
export interface Draft {
  text: string;
  /** The move whose preview was on the screen when the typing began. A "yes" or "no" can decide no other. */
  moveId: string | null;
}

export const NO_DRAFT: Draft = { text: '', moveId: null };

/** Only a message's first character ties it to a move, so one typed ahead never takes up a later preview. */
export function typed(draft: Draft, text: string, seenId: string | null): Draft {
  return { text, moveId: draft.text === '' ? seenId : draft.moveId };
}

/** Puts a message that was not taken back in front of whatever has been typed since. A decision is made afresh. */
export function restored(refused: Draft, since: Draft): Draft {
  if (decisionIn(refused.text)) return since;
  return since.text === '' ? refused : { text: `${refused.text}\n${since.text}`, moveId: null };
}
