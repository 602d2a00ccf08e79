import type { CompleterResult } from 'node:readline';
import type { Api, Query } from '../connection/api.js';
import { buildProgram } from '../program.js';
import { oneLine } from '../terminal/clean.js';
import { COMMAND_NAMES, SHARED_COMMANDS, subcommand } from './commands.js';

const MAX_IDS = 200;
const PATIENCE_MS = 2000;

const ROUTES: Record<string, string> = {
  moves: '/v1/fund-moves',
  addresses: '/v1/safety/addresses',
  resume: '/v1/chat/sessions',
};
/** These act without asking, so a completed id could approve something that the person has never seen. */
const APPROVALS = ['confirm', 'accept'];
/** The verbs that apply to only some of their kind. */
const FILTERS: Record<string, Query> = {
  restore: { archived: true },
  reject: { status: 'pending' },
  requote: { status: 'pending' },
  review: { status: 'needs_review' },
  dismiss: { status: 'pending' },
};

/** Completes the last word of a slash command. A server that does not answer gives no ids. */
export async function complete(api: Api, line: string): Promise<CompleterResult> {
  const before = line.slice(1).split(/\s+/);
  const word = before.length === 1 ? line : (before.at(-1) ?? '');
  const patient = api.until(AbortSignal.timeout(PATIENCE_MS));
  const all = await candidates(patient, before.slice(0, -1), word).catch(() => []);
  const hits = all.map(oneLine).filter((each) => each.startsWith(word));
  return [hits.length === 1 ? hits.map((hit) => `${hit} `) : hits, word];
}

async function candidates(api: Api, [name, verb, ...rest]: string[], word: string): Promise<string[]> {
  if (name === undefined) return COMMAND_NAMES.map((each) => `/${each}`);
  if (name === 'resume') return verb === undefined ? ids(api, name) : [];
  const group = SHARED_COMMANDS.includes(name) ? subcommand(buildProgram(), name) : undefined;
  if (!group) return [];
  const command = subcommand(group, verb) ?? group;
  if (word.startsWith('-')) return command.options.flatMap(({ long }) => long ?? []);
  if (verb === undefined) return group.commands.map((each) => each.name());
  const takesId = rest.length === 0 && command.registeredArguments[0]?.name() === 'id';
  return takesId && !APPROVALS.includes(verb) ? ids(api, name, FILTERS[verb]) : [];
}

async function ids(api: Api, name: string, filter?: Query): Promise<string[]> {
  const items = await api.list<{ id: string }>(ROUTES[name] ?? `/v1/${name}`, filter, MAX_IDS);
  return items.map(({ id }) => id);
}
