import { randomUUID } from 'node:crypto';
import { type Ask, ASK_AGAIN, yesOrNo } from '../terminal/ask.js';
import { note } from '../terminal/output.js';
import type { Input } from './input.js';

/** The question of a slash command, asked through the REPL's own input. */
export function askThrough(input: Input): Ask {
  return async (question, signal) => {
    const id = randomUUID();
    await input.markShown(id, signal);
    for (;;) {
      const entry = await input.read(`${question} [y/N] `, { signal });
      if (entry.kind !== 'line') return undefined;
      const agreed = yesOrNo(entry.text);
      if (entry.shown !== id) note('That was typed before the question, so it is not an answer.', 'yellow');
      else if (agreed === undefined) note(ASK_AGAIN);
      else return agreed;
    }
  };
}
