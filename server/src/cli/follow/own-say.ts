import { Refusal } from '../connection/api.js';

const NO_SAY_LEFT = ['already_confirmed', 'starter_barred'];

/** The moves that this process's person has confirmed, or may not. The API does not say whose a token is. */
const spent = new Set<string>();

export function hasHadSay(moveId: string): boolean {
  return spent.has(moveId);
}

/** Sends a confirmation, and remembers not to ask this person for another. */
export async function confirmOnce<Reply>(moveId: string, send: () => Promise<Reply>): Promise<Reply> {
  try {
    const reply = await send();
    spent.add(moveId);
    return reply;
  } catch (error) {
    if (error instanceof Refusal && NO_SAY_LEFT.includes(error.problem.code)) spent.add(moveId);
    throw error;
  }
}
