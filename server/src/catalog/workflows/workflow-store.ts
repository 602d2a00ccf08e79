import { Injectable } from '@nestjs/common';
import type { Actor, Page, WorkflowDefinition, WorkflowStatus, WorkflowVersion } from '@purser/shared-types';
import { LessThan } from 'typeorm';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Hook } from '../../platform/hooks/index.js';
import { type PageQuery, toPage } from '../../platform/http/index.js';
import { Audit } from '../../safety/audit/index.js';
import { definitionOf, WorkflowRow, WorkflowVersionRow } from './workflow.entities.js';

/** The only writer of workflows. Each change goes with its audit entry, and each version is kept. */
@Injectable()
export class WorkflowStore {
  readonly changed = new Hook<WorkflowRow>();

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly audit: Audit,
  ) {}

  async get(id: string): Promise<WorkflowRow> {
    const row = await this.db.read.findOneBy(WorkflowRow, { id });
    if (row) return row;
    throw new PurserError('not_found', 'workflow_not_found', `There is no workflow with the id "${id}".`);
  }

  async versions(workflow_id: string, { limit, cursor }: PageQuery): Promise<Page<WorkflowVersion>> {
    const rows = await this.db.read.find(WorkflowVersionRow, {
      where: { workflow_id, ...(cursor && { version: LessThan(Number(cursor) || 0) }) },
      order: { version: 'DESC' },
      take: limit + 1,
    });
    const versions = rows.map(({ workflow_id: _id, ...row }) => ({
      ...row,
      saved_at: toTimestamp(row.saved_at),
    }));
    return toPage(versions, limit, ({ version }) => String(version));
  }

  async version(workflow_id: string, version: number): Promise<WorkflowDefinition> {
    const row = await this.db.read.findOneBy(WorkflowVersionRow, { workflow_id, version });
    if (row) return row.definition;
    throw new PurserError(
      'not_found',
      'version_not_found',
      `The workflow "${workflow_id}" has no version ${version}.`,
    );
  }

  async create(tx: Transaction, definition: WorkflowDefinition, actor: Actor): Promise<WorkflowRow> {
    const existing = await this.db.read.findOneBy(WorkflowRow, { id: definition.id });
    if (existing) {
      const which = existing.archived_at === null ? 'A workflow' : 'An archived workflow';
      throw new PurserError(
        'conflict',
        'workflow_exists',
        `${which} has the id "${existing.id}" already. Choose another id.`,
      );
    }
    const now = this.clock.now();
    const row: WorkflowRow = {
      ...definition,
      version: 1,
      status: 'draft',
      archived_at: null,
      created_at: now,
      updated_at: now,
    };
    await tx.insert(WorkflowRow, row);
    await this.keepVersion(tx, row, actor);
    return this.record(tx, row, 'created', actor, { definition });
  }

  async replace(
    tx: Transaction,
    row: WorkflowRow,
    definition: WorkflowDefinition,
    status: WorkflowStatus,
    actor: Actor,
  ): Promise<WorkflowRow> {
    const changed = await this.update(tx, row, { ...definition, status, version: row.version + 1 });
    await this.keepVersion(tx, changed, actor);
    return this.record(tx, changed, 'updated', actor, { definition });
  }

  async setStatus(
    tx: Transaction,
    row: WorkflowRow,
    status: WorkflowStatus,
    actor: Actor,
  ): Promise<WorkflowRow> {
    return this.record(
      tx,
      await this.update(tx, row, { status }),
      status === 'published' ? status : 'unpublished',
      actor,
    );
  }

  /** It comes back as a draft, so that restoring never arms anything. */
  async setArchived(
    tx: Transaction,
    row: WorkflowRow,
    archived: boolean,
    actor: Actor,
  ): Promise<WorkflowRow> {
    const changed = await this.update(tx, row, {
      status: 'draft',
      archived_at: archived ? this.clock.now() : null,
    });
    return this.record(tx, changed, archived ? 'archived' : 'restored', actor);
  }

  private async update(
    tx: Transaction,
    row: WorkflowRow,
    changes: Partial<WorkflowRow>,
  ): Promise<WorkflowRow> {
    const stamped = { ...changes, updated_at: this.clock.now() };
    if (await tx.update(WorkflowRow, { id: row.id, version: row.version }, stamped))
      return { ...row, ...stamped };
    throw new PurserError(
      'conflict',
      'workflow_changed',
      `The workflow "${row.id}" was changed meanwhile. Try again.`,
    );
  }

  private keepVersion(tx: Transaction, row: WorkflowRow, saved_by: Actor): Promise<void> {
    const { id: workflow_id, version, updated_at: saved_at } = row;
    return tx.insert(WorkflowVersionRow, {
      workflow_id,
      version,
      definition: definitionOf(row),
      saved_by,
      saved_at,
    });
  }

  private async record(
    tx: Transaction,
    row: WorkflowRow,
    what: string,
    actor: Actor,
    more = {},
  ): Promise<WorkflowRow> {
    const details = { version: row.version, status: row.status, ...more };
    await this.audit.record(tx, { action: `workflow.${what}`, actor, subject: row.id, details });
    await this.changed.tell(tx, row);
    return row;
  }
}
