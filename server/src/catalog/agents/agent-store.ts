import { Injectable } from '@nestjs/common';
import type { Actor, AgentDefinition } from '@purser/shared-types';
import { Clock } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Hook } from '../../platform/hooks/index.js';
import { Audit } from '../../safety/audit/index.js';
import { AgentRow } from './agent.entity.js';

export interface Author {
  actor: Actor;
  source: string;
}

/** The only writer of agents. Each change goes with its audit entry. */
@Injectable()
export class AgentStore {
  readonly changed = new Hook<AgentRow>();

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly audit: Audit,
  ) {}

  find(id: string): Promise<AgentRow | null> {
    return this.db.read.findOneBy(AgentRow, { id });
  }

  async get(id: string): Promise<AgentRow> {
    const row = await this.find(id);
    if (row) return row;
    throw new PurserError('not_found', 'agent_not_found', `There is no agent with the id "${id}".`);
  }

  async create(tx: Transaction, definition: AgentDefinition, { actor, source }: Author): Promise<AgentRow> {
    const now = this.clock.now();
    const row = {
      ...definition,
      version: 1,
      source,
      archived_at: null,
      retired: false,
      created_at: now,
      updated_at: now,
    };
    await tx.insert(AgentRow, row);
    const details = { version: 1, source, definition };
    await this.audit.record(tx, { action: 'agent.created', actor, subject: row.id, details });
    await this.changed.tell(tx, row);
    return row;
  }

  replace(
    tx: Transaction,
    row: AgentRow,
    definition: AgentDefinition,
    { actor, source }: Author,
  ): Promise<AgentRow> {
    const changes = { ...definition, version: row.version + 1, source, archived_at: null, retired: false };
    return this.change(tx, row, changes, { action: 'agent.updated', actor, definition });
  }

  /** Hands an unchanged agent to a file, or to the file's new path. */
  adopt(tx: Transaction, row: AgentRow, { actor, source }: Author): Promise<AgentRow> {
    return this.change(tx, row, { source }, { action: 'agent.moved', actor });
  }

  archive(tx: Transaction, row: AgentRow, actor: Actor, { retired = false } = {}): Promise<AgentRow> {
    return this.change(
      tx,
      row,
      { archived_at: this.clock.now(), retired },
      { action: 'agent.archived', actor },
    );
  }

  restore(tx: Transaction, row: AgentRow, actor: Actor): Promise<AgentRow> {
    return this.change(tx, row, { archived_at: null, retired: false }, { action: 'agent.restored', actor });
  }

  private async change(
    tx: Transaction,
    row: AgentRow,
    changes: Partial<AgentRow>,
    { action, actor, definition }: { action: string; actor: Actor; definition?: AgentDefinition },
  ): Promise<AgentRow> {
    const stamped = { ...changes, updated_at: this.clock.now() };
    if (!(await tx.update(AgentRow, { id: row.id, version: row.version }, stamped))) {
      throw new PurserError(
        'conflict',
        'agent_changed',
        `The agent "${row.id}" was changed meanwhile. Try again.`,
      );
    }
    const changed = { ...row, ...stamped };
    const details = { version: changed.version, source: changed.source, definition };
    await this.audit.record(tx, { action, actor, subject: row.id, details });
    await this.changed.tell(tx, changed);
    return changed;
  }
}
