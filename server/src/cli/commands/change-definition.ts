import type { Agent, FieldMessage, Workflow } from '@purser/shared-types';
import { Refusal, type RequestOptions } from '../connection/api.js';
import { type Connection, withConnection } from '../connection/connect.js';
import { fail, type JsonOption, printData, warn } from '../terminal/output.js';
import { problemView } from '../views/problems.js';
import { NO_SERVER_WARNING } from '../views/triggers.js';

export type Definition = Agent | Workflow;

type Saved = Definition & { warnings?: FieldMessage[] };

export interface Change extends RequestOptions {
  /** How the report begins, such as "Created". */
  done: string;
  method: 'POST' | 'PATCH' | 'DELETE';
  route: string;
}

/** Sends a change to an agent or a workflow, and reports it with its warnings, or with each problem that stopped it. */
export function changeDefinition(
  { done, method, route, ...request }: Change,
  options: JsonOption,
): Promise<void> {
  return withConnection(async (connection) => {
    let saved: Saved;
    try {
      saved = await connection.api.send(method, route, request);
    } catch (error) {
      const problems = error instanceof Refusal ? (error.problem.errors ?? []) : [];
      if (problems.length === 0) throw error;
      for (const problem of problems) fail(problemView(problem));
      return;
    }
    reportSaved(connection, done, saved, options);
  });
}

export function reportSaved({ idle }: Connection, done: string, saved: Saved, options: JsonOption): void {
  for (const warning of saved.warnings ?? []) warn(problemView(warning));
  printData(saved, options, () => `${done} ${saved.id} (${stateOf(saved)}).`);
  if (idle && isArmed(saved)) warn(NO_SERVER_WARNING);
}

/** Whether its owner now expects it to start by itself. */
export function isArmed(definition: Definition): boolean {
  if (definition.archived_at !== null) return false;
  if ('status' in definition) return definition.status === 'published';
  return definition.triggers.some(({ kind }) => kind !== 'manual');
}

export function ifMatch(version: number | undefined): RequestOptions['headers'] {
  return version === undefined ? undefined : { 'If-Match': `"${version}"` };
}

function stateOf(definition: Definition): string {
  const isDraft = 'status' in definition && definition.status === 'draft' && definition.archived_at === null;
  return `version ${definition.version}${isDraft ? ', a draft' : ''}`;
}
