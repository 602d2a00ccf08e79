import { Injectable } from '@nestjs/common';
import type {
  Actor,
  Page,
  RevertWorkflowInput,
  RiskTier,
  SavedWorkflow,
  Workflow,
  WorkflowDefinition,
  WorkflowVersion,
} from '@purser/shared-types';
import { IsNull, MoreThan, Not } from 'typeorm';
import { Database } from '../../platform/database/index.js';
import { describeField, PurserError } from '../../platform/errors/index.js';
import type { Listenable } from '../../platform/hooks/index.js';
import { type PageQuery, toPage } from '../../platform/http/index.js';
import { isJsonObject } from '../../platform/validation/index.js';
import { type DefinitionQuery, idFromName, numbered, patched, refuseStale } from '../definitions/index.js';
import { addsOrAltersFundMove } from './fund-changes.js';
import { workflowTier } from './step-needs.js';
import { NOT_CONFIGURED } from './validation/finding.js';
import { WorkflowValidator } from './validation/workflow-validator.js';
import { WorkflowStore } from './workflow-store.js';
import { definitionOf, toWorkflow, WorkflowRow } from './workflow.entities.js';

const BACK_TO_DRAFT = {
  path: 'steps',
  code: 'back_to_draft',
  message:
    'This adds or alters a fund move, so the workflow is a draft again. Publish it to arm its triggers.',
};

@Injectable()
export class Workflows {
  constructor(
    private readonly db: Database,
    private readonly store: WorkflowStore,
    private readonly validator: WorkflowValidator,
  ) {}

  get changed(): Listenable<Pick<WorkflowRow, 'id' | 'name' | 'triggers' | 'status' | 'archived_at'>> {
    return this.store.changed;
  }

  async list({ archived, limit, cursor = '' }: DefinitionQuery): Promise<Page<Workflow>> {
    const where = { id: MoreThan(cursor), archived_at: archived ? Not(IsNull()) : IsNull() };
    const rows = await this.db.read.find(WorkflowRow, { where, order: { id: 'ASC' }, take: limit + 1 });
    return toPage(rows.map(toWorkflow), limit, ({ id }) => id);
  }

  async get(id: string): Promise<Workflow> {
    return toWorkflow(await this.store.get(id));
  }

  async export(id: string): Promise<WorkflowDefinition> {
    return definitionOf(await this.store.get(id));
  }

  async versions(id: string, query: PageQuery): Promise<Page<WorkflowVersion>> {
    await this.store.get(id);
    return this.store.versions(id, query);
  }

  version(id: string, version: number): Promise<WorkflowDefinition> {
    return this.store.version(id, version);
  }

  /** What a new run works from, and the highest tier that its steps need now. */
  async snapshot(id: string): Promise<{ definition: WorkflowDefinition; version: number; tier: RiskTier }> {
    const row = await this.unarchived(id);
    const tier = workflowTier(row.steps, await this.validator.catalogFor(row.steps));
    return { definition: definitionOf(row), version: row.version, tier };
  }

  async create(sent: unknown, actor: Actor): Promise<SavedWorkflow> {
    const { definition, warnings } = await this.validator.parse(sent);
    return { ...toWorkflow(await this.db.write((tx) => this.store.create(tx, definition, actor))), warnings };
  }

  update(id: string, patch: unknown, actor: Actor, ifVersions?: number[]): Promise<SavedWorkflow> {
    return this.db.write(async (tx) => {
      const row = await this.unarchived(id, ifVersions);
      const sent = isJsonObject(patch) ? patched(definitionOf(row), patch) : patch;
      const { definition, warnings } = await this.validator.parse(sent, row.triggers);
      const catalog = await this.validator.catalogFor([...row.steps, ...definition.steps]);
      const disarms = row.status === 'published' && addsOrAltersFundMove(row, definition, catalog);
      const changed = await this.store.replace(tx, row, definition, disarms ? 'draft' : row.status, actor);
      return { ...toWorkflow(changed), warnings: disarms ? [BACK_TO_DRAFT, ...warnings] : warnings };
    });
  }

  /** Saves an earlier version's definition as the next version. */
  revert(
    id: string,
    { version, ...flag }: RevertWorkflowInput,
    actor: Actor,
    ifVersions?: number[],
  ): Promise<SavedWorkflow> {
    return this.db.write(async () => {
      const { allow_autonomous_fund_moves: optedIn } = await this.store.get(id);
      const earlier = await this.store.version(id, version);
      const confirm_autonomous_fund_moves = optedIn || flag.confirm_autonomous_fund_moves;
      return this.update(id, { ...earlier, confirm_autonomous_fund_moves }, actor, ifVersions);
    });
  }

  /** The id that a name gives, with a number after it if a workflow has that one. */
  async freeId(name: string): Promise<string> {
    const id = idFromName(name, 'workflow');
    for (let count = 1; ; count += 1) {
      const candidate = count === 1 ? id : numbered(id, count);
      if (!(await this.db.read.existsBy(WorkflowRow, { id: candidate }))) return candidate;
    }
  }

  /** Validates again, since tools, agents and settings may have changed since the save. */
  publish(id: string, actor: Actor, ifVersions?: number[]): Promise<SavedWorkflow> {
    return this.db.write(async (tx) => {
      const row = await this.unarchived(id, ifVersions);
      const { errors: invalid, warnings } = await this.validator.validate(
        patched(definitionOf(row), {}),
        row.triggers,
      );
      const errors = [...invalid, ...warnings.filter(({ code }) => code === NOT_CONFIGURED)];
      if (errors.length > 0) {
        const message = `The workflow cannot be published. ${errors.map(describeField).join(' ')}`;
        throw new PurserError('conflict', 'not_publishable', message, { errors });
      }
      const published =
        row.status === 'published' ? row : await this.store.setStatus(tx, row, 'published', actor);
      return { ...toWorkflow(published), warnings };
    });
  }

  unpublish(id: string, actor: Actor): Promise<Workflow> {
    return this.db.write(async (tx) => {
      const row = await this.store.get(id);
      return toWorkflow(row.status === 'draft' ? row : await this.store.setStatus(tx, row, 'draft', actor));
    });
  }

  setArchived(id: string, archived: boolean, actor: Actor, ifVersions?: number[]): Promise<Workflow> {
    return this.db.write(async (tx) => {
      const row = await this.store.get(id);
      refuseStale(row, ifVersions);
      const already = archived === (row.archived_at !== null);
      return toWorkflow(already ? row : await this.store.setArchived(tx, row, archived, actor));
    });
  }

  private async unarchived(id: string, ifVersions?: number[]): Promise<WorkflowRow> {
    const row = await this.store.get(id);
    refuseStale(row, ifVersions);
    if (row.archived_at === null) return row;
    throw new PurserError(
      'conflict',
      'workflow_archived',
      `The workflow "${id}" is archived. Restore it first.`,
    );
  }
}
