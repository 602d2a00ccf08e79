import type { FieldMessage, SavedAgent } from '@purser/shared-types';
import { reportSaved } from '../commands/change-definition.js';
import { Refusal } from '../connection/api.js';
import type { Connection } from '../connection/connect.js';
import { EXIT, exitWith } from '../exit.js';
import { clean } from '../terminal/clean.js';
import { note } from '../terminal/output.js';
import type { Input } from './input.js';

const LABELS = { name: 'Name', system_prompt: 'System prompt' };
type Field = keyof typeof LABELS;

const MAX_EMPTY_ANSWERS = 3;

/** Asks for each required field, and again for those that the server refuses. */
export async function createAgent(connection: Connection, input: Input): Promise<void> {
  const { api, interrupted } = connection;
  const answers: Partial<Record<Field, string>> = {};
  let open: Field[] = ['name', 'system_prompt'];
  note('A new agent, which can only read. Ctrl-C, or three empty answers, cancels.', 'dim');
  while (open.length > 0) {
    for (const field of open) {
      answers[field] = await askFor(LABELS[field], input, interrupted);
      if (answers[field] !== undefined) continue;
      note('Cancelled. No agent was created.', 'yellow');
      exitWith(EXIT.failed);
      return;
    }
    try {
      reportSaved(connection, 'Created', await api.post<SavedAgent>('/v1/agents', answers), {});
      return;
    } catch (error) {
      const problems = problemsIn(error);
      if (problems.length === 0) throw error;
      for (const problem of problems) note(`${LABELS[fieldOf(problem)]}: ${problem.message}`, 'yellow');
      open = [...new Set(problems.map(fieldOf))];
    }
  }
}

async function askFor(label: string, input: Input, signal: AbortSignal): Promise<string | undefined> {
  for (let empty = 0; ;) {
    const entry = await input.read(`${label}: `, { signal });
    if (entry.kind !== 'line') return undefined;
    const answer = clean(entry.text).trim();
    if (answer.startsWith('/')) note('That looks like a command. Ctrl-C goes back to the prompt.', 'yellow');
    else if (answer !== '') return answer;
    else if (++empty === MAX_EMPTY_ANSWERS) return undefined;
    else note(`The ${label.toLowerCase()} is required.`, 'yellow');
  }
}

/** None if another answer would not help, as when the role may not create agents. */
function problemsIn(error: unknown): FieldMessage[] {
  if (!(error instanceof Refusal)) return [];
  const { status, detail, errors = [] } = error.problem;
  return status === 409 ? [{ path: 'name', message: detail }] : errors;
}

/** The id is made from the name. */
function fieldOf({ path }: FieldMessage): Field {
  return path === 'system_prompt' ? path : 'name';
}
