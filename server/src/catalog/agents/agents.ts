import { Injectable } from '@nestjs/common';
import type {
  Actor,
  Agent,
  AgentDefinition,
  AgentSnapshot,
  Page,
  SavedAgent,
  Trigger,
} from '@purser/shared-types';
import { In, IsNull, MoreThan, Not } from 'typeorm';
import { SYSTEM_ACTOR } from '../../platform/auth/index.js';
import { Clock } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { invalidFields, PurserError } from '../../platform/errors/index.js';
import type { Listenable } from '../../platform/hooks/index.js';
import { toPage } from '../../platform/http/index.js';
import { type DefinitionQuery, pastTriggers, refuseStale } from '../definitions/index.js';
import { AgentStore } from './agent-store.js';
import { AgentWarnings } from './agent-warnings.js';
import { AgentRow, API_SOURCE, definitionOf, fileOf, toAgent } from './agent.entity.js';
import { parseDefinition, patchDefinition } from './definition.js';

@Injectable()
export class Agents {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly store: AgentStore,
    private readonly warnings: AgentWarnings,
  ) {}

  get changed(): Listenable<Pick<AgentRow, 'id' | 'name' | 'triggers' | 'archived_at'>> {
    return this.store.changed;
  }

  async list({ archived, limit, cursor = '' }: DefinitionQuery): Promise<Page<Agent>> {
    const rows = await this.db.read.find(AgentRow, {
      where: { id: MoreThan(cursor), archived_at: archived ? Not(IsNull()) : IsNull() },
      order: { id: 'ASC' },
      take: limit + 1,
    });
    return toPage(rows.map(toAgent), limit, ({ id }) => id);
  }

  async get(id: string): Promise<Agent> {
    return toAgent(await this.store.get(id));
  }

  async findAll(ids: string[]): Promise<Agent[]> {
    return (await this.db.read.findBy(AgentRow, { id: In(ids) })).map(toAgent);
  }

  async export(id: string): Promise<AgentDefinition> {
    return definitionOf(await this.store.get(id));
  }

  /** What a new run works from. */
  async snapshot(id: string): Promise<AgentSnapshot> {
    const row = await this.store.get(id);
    refuseArchived(row);
    return { ...definitionOf(row), version: row.version };
  }

  async create(sent: unknown, actor: Actor): Promise<SavedAgent> {
    return this.save(this.parseNew(sent), actor, { replace: false });
  }

  /** The definition that `create` would save. It throws what `create` would throw. */
  async preview(sent: unknown): Promise<AgentDefinition> {
    const definition = this.parseNew(sent);
    const row = await this.store.find(definition.id);
    if (row) throw idTaken(row);
    return definition;
  }

  /** Unlike `create`, it takes a one-off trigger that has passed, since an export may hold one. */
  async import(sent: unknown, actor: Actor, options: { replace: boolean }): Promise<SavedAgent> {
    return this.save(parseDefinition(sent), actor, options);
  }

  /** With `ifVersions`, only while the agent is at one of them. A new time brings a fired reminder back. */
  update(id: string, patch: unknown, actor: Actor, ifVersions?: number[]): Promise<SavedAgent> {
    return this.db.write(async (tx) => {
      const row = await this.editable(id, ifVersions);
      const definition = patchDefinition(definitionOf(row), patch);
      this.refusePast(definition.triggers, row.triggers);
      const rearms = definition.triggers.some(
        (each) => each.kind === 'once' && Date.parse(each.fire_at) > this.clock.now(),
      );
      if (!(row.retired && rearms)) refuseArchived(row);
      return this.withWarnings(await this.store.replace(tx, row, definition, { actor, source: API_SOURCE }));
    });
  }

  archive(id: string, actor: Actor, ifVersions?: number[]): Promise<Agent> {
    return this.db.write(async (tx) => {
      const row = await this.editable(id, ifVersions);
      return toAgent(row.archived_at === null ? await this.store.archive(tx, row, actor) : row);
    });
  }

  /** Archives a reminder that has fired, whether or not it comes from a file. */
  async retire(tx: Transaction, id: string): Promise<void> {
    await this.store.archive(tx, await this.store.get(id), SYSTEM_ACTOR, { retired: true });
  }

  restore(id: string, actor: Actor): Promise<Agent> {
    return this.db.write(async (tx) => {
      const row = await this.editable(id);
      return toAgent(row.archived_at === null ? row : await this.store.restore(tx, row, actor));
    });
  }

  private parseNew(sent: unknown): AgentDefinition {
    const definition = parseDefinition(sent);
    this.refusePast(definition.triggers, []);
    return definition;
  }

  private save(
    definition: AgentDefinition,
    actor: Actor,
    { replace }: { replace: boolean },
  ): Promise<SavedAgent> {
    const author = { actor, source: API_SOURCE };
    return this.db.write(async (tx) => {
      const row = await this.store.find(definition.id);
      if (!row) return this.withWarnings(await this.store.create(tx, definition, author));
      if (row.archived_at === null) refuseFileAgent(row);
      if (replace) return this.withWarnings(await this.store.replace(tx, row, definition, author));
      throw idTaken(row);
    });
  }

  private async editable(id: string, ifVersions?: number[]): Promise<AgentRow> {
    const row = await this.store.get(id);
    refuseFileAgent(row);
    refuseStale(row, ifVersions);
    return row;
  }

  private refusePast(triggers: Trigger[], before: Trigger[]): void {
    const errors = pastTriggers(triggers, before, this.clock.now());
    if (errors.length > 0) throw invalidFields(errors);
  }

  private withWarnings(row: AgentRow): SavedAgent {
    return { ...toAgent(row), warnings: this.warnings.of(row) };
  }
}

function idTaken({ id, archived_at }: AgentRow): PurserError {
  const which = archived_at === null ? 'An agent' : 'An archived agent';
  const message = `${which} has the id "${id}" already. Choose another id, or import with "replace".`;
  return new PurserError('conflict', 'agent_exists', message);
}

function refuseArchived(row: AgentRow): void {
  if (row.archived_at === null) return;
  const file = fileOf(row);
  const remedy =
    file === undefined
      ? 'Restore it first.'
      : `${row.retired ? `Give ${file} a new time` : `Put ${file} back`}, then sync.`;
  throw new PurserError('conflict', 'agent_archived', `The agent "${row.id}" is archived. ${remedy}`);
}

function refuseFileAgent(row: AgentRow): void {
  const file = fileOf(row);
  if (file === undefined) return;
  const remedy = row.archived_at === null || row.retired ? 'Edit or remove that file' : 'Put that file back';
  throw new PurserError(
    'conflict',
    'agent_from_file',
    `The agent "${row.id}" comes from ${file}. ${remedy}, then sync.`,
  );
}
