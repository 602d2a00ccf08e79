import { type ModelMessage, type ModelRequest, toBlock } from '../../connectors/llm/index.js';
import { describeLocalTime } from '../conversations/index.js';
import type { Brief } from './brief.js';
import type { BuildRow } from './build.entity.js';

const ASK = `If something that you need is missing, such as an amount, an address, a chain or a connected channel, do not guess. Reply {"question": "..."} with one or two short sentences. Do the same for what a workflow cannot do.`;

const WRITE = `# Your reply

Write the workflow that the person asks for. Reply with one JSON object and nothing else:
{"name": "...", "description": "one sentence", "triggers": [...], "steps": [...]}
Write each step's "id" and "kind" first.`;

const EDIT = `# Your reply

Change the workflow below as the person asks, and change nothing else. Reply with one JSON object and nothing else, {"edits": [...]}, where each edit is one of:
{"op": "update_step", "id": "ID", "set": {"field": ...}, "unset": ["field", "input.name"]}
{"op": "add_step", "after": "ID", "step": {...}}, where "after": null puts it first
{"op": "remove_step", "id": "ID"}
{"op": "update_trigger", "index": 0, "set": {...}, "unset": [...]}
{"op": "add_trigger", "trigger": {...}}
{"op": "remove_trigger", "index": 0}
{"op": "update_settings", "set": {"name": "...", "description": "...", "notifications": "all"}}
"set" holds only the fields that change, and inside "input" only the arguments that change. When you add or remove a step, update any "next", "then" or "else" that should lead to it or past it. Update a name or description that the change would make untrue.`;

export function requestFor({ build, base }: Brief, skill: string): ModelRequest {
  const task = base ? [EDIT, ASK, toBlock('workflow', base)] : [WRITE, ASK];
  const system = [skill, ...task, describeLocalTime(build.created_at, build.timezone)].join('\n\n');
  const failed = build.failed_attempts.at(-1);
  if (!failed) return { system, messages: [fromPerson(build.message)], tools: [] };

  const again = base
    ? 'Reply with all of the edits again, for the workflow as it was given'
    : 'Reply with the whole workflow again';
  const feedback = `That is not valid, and nothing was saved. ${again}, with these errors mended, or ask the person.\n${toBlock('errors', failed.errors)}`;
  const messages: ModelMessage[] = [
    fromPerson(build.message),
    fromModel(failed.draft),
    { role: 'user', text: feedback, unprompted: true },
  ];
  return { system, messages, tools: [] };
}

/** The drafts of earlier builds are left out: what they came to is in the workflow. */
export function exchangesOf({ earlier }: Brief): ModelMessage[][] {
  return earlier.map((build) => [fromPerson(build.message), fromModel(outcomeOf(build))]);
}

function outcomeOf({ status, reply, version }: BuildRow): string {
  if (status === 'asked') return JSON.stringify({ question: reply });
  return status === 'committed' ? `(Saved as version ${version ?? ''}.)` : '(Nothing was saved.)';
}

function fromPerson(text: string): ModelMessage {
  return { role: 'user', text, unprompted: false };
}

function fromModel(text: string): ModelMessage {
  return { role: 'assistant', text, toolCalls: [], providerState: null };
}
