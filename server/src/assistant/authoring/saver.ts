import { Injectable } from '@nestjs/common';
import type { BuildCard, SavedWorkflow, WorkflowDefinition } from '@purser/shared-types';
import { Workflows } from '../../catalog/workflows/index.js';
import type { Transaction } from '../../platform/database/index.js';
import { stableStringify } from '../../platform/validation/index.js';
import { ProposalStore } from '../proposals/index.js';
import type { Brief } from './brief.js';
import { changesBetween } from './changes.js';
import { WorkLog } from './work-log.js';

const NO_CHANGE = 'The workflow does that already, so I changed nothing.';
const WITHDRAWN = 'I withdrew the proposal to add that trigger. The saved workflow is as it was.';
const SAVED_WITHOUT_TRIGGER =
  'It is saved to run by hand. Its trigger would propose trades with nobody there, which only you can allow: accept the proposal to add it.';
const NOT_SAVED =
  'I saved nothing. With this change a trigger would propose trades with nobody there, which only you can allow: accept the proposal to save it.';

const TRIGGER_NOT_ARMED = {
  path: 'triggers',
  code: 'back_to_draft',
  message: 'This adds or alters a trigger, so the workflow is a draft again. Check it, then publish it.',
};

/** Saves a valid draft. A model never arms a trigger, and what needs the opt-in to autonomous fund moves becomes a proposal. */
@Injectable()
export class Saver {
  constructor(
    private readonly workflows: Workflows,
    private readonly proposals: ProposalStore,
    private readonly log: WorkLog,
  ) {}

  async save(
    tx: Transaction,
    brief: Brief,
    drafted: WorkflowDefinition,
    { attempt, cards }: { attempt: number; cards: BuildCard[] },
  ): Promise<void> {
    const { build, saved, base } = brief;
    const wanted = { ...drafted, id: saved?.id ?? (await this.workflows.freeId(drafted.name)) };
    const needsOptIn = wanted.allow_autonomous_fund_moves && !saved?.allow_autonomous_fund_moves;
    const allowed = needsOptIn ? withoutOptIn(wanted, saved) : wanted;
    const changes = saved ? changesBetween(saved, allowed) : [];

    if (saved && changes.length === 0) {
      if (needsOptIn)
        return this.log.ask(
          tx,
          build.id,
          NOT_SAVED,
          await this.propose(tx, brief, wanted, build.from_version),
        );
      const dropsHeldTrigger = changesBetween(saved, base ?? saved).length > 0;
      if (dropsHeldTrigger) await this.withdrawProposals(tx, saved.id);
      return this.log.ask(tx, build.id, dropsHeldTrigger ? WITHDRAWN : NO_CHANGE);
    }
    const workflow = await this.write(brief, allowed);
    if (!needsOptIn) await this.withdrawProposals(tx, workflow.id);
    await this.log.commit(tx, build, {
      attempt,
      workflow,
      changes,
      cards: cards.filter(({ subject }) => !needsOptIn || subject !== 'trigger'),
      reply: needsOptIn
        ? SAVED_WITHOUT_TRIGGER
        : (workflow.warnings.find(({ code }) => code === 'back_to_draft')?.message ?? null),
      proposal_id: needsOptIn ? await this.propose(tx, brief, wanted, workflow.version) : null,
    });
  }

  private async write(
    { build: { started_by, from_version }, saved }: Brief,
    { allow_autonomous_fund_moves, ...fields }: WorkflowDefinition,
  ): Promise<SavedWorkflow> {
    if (!saved || from_version === null) return this.workflows.create(fields, started_by);
    const updated = await this.workflows.update(fields.id, fields, started_by, [from_version]);
    const known = saved.triggers.map((trigger) => stableStringify(trigger));
    const arms = fields.triggers.some(
      (trigger) => trigger.kind !== 'manual' && !known.includes(stableStringify(trigger)),
    );
    if (!arms || updated.status === 'draft') return updated;
    return {
      ...(await this.workflows.unpublish(fields.id, started_by)),
      warnings: [TRIGGER_NOT_ARMED, ...updated.warnings],
    };
  }

  private async propose(
    tx: Transaction,
    { build }: Brief,
    definition: WorkflowDefinition,
    from_version: number | null,
  ): Promise<string> {
    await this.withdrawProposals(tx, definition.id);
    const origin = {
      session_id: build.session_id,
      run_id: build.run_id,
      from_version,
      timezone: build.timezone,
    };
    return (await this.proposals.add(tx, { kind: 'workflow_opt_in', definition }, origin, build.started_by))
      .id;
  }

  private async withdrawProposals(tx: Transaction, workflowId: string): Promise<void> {
    for (const { id } of await this.proposals.pendingOptIns(workflowId))
      await this.proposals.close(tx, id, 'dismissed');
  }
}

/** As much as can be saved with no opt-in: all but the triggers, or nothing where triggers are there already. */
function withoutOptIn(wanted: WorkflowDefinition, saved: WorkflowDefinition | undefined): WorkflowDefinition {
  if (saved?.triggers.some(({ kind }) => kind !== 'manual')) return saved;
  return { ...wanted, triggers: saved?.triggers ?? [{ kind: 'manual' }], allow_autonomous_fund_moves: false };
}
