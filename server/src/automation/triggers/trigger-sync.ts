import { Injectable } from '@nestjs/common';
import type { WorkflowTrigger } from '@purser/shared-types';
import { Agents } from '../../catalog/agents/index.js';
import { Workflows } from '../../catalog/workflows/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { newId } from '../../platform/ids/index.js';
import { fingerprintOf } from './describe-trigger.js';
import { TriggerHistory } from './trigger-history.js';
import { TriggerStates } from './trigger-states.js';
import { type Automatic, TriggerRow } from './trigger.entities.js';

interface Owner {
  id: string;
  name: string;
  triggers: WorkflowTrigger[];
}

/** Makes the stored triggers follow the definitions, in the write that changes a definition. */
@Injectable()
export class TriggerSync {
  constructor(
    private readonly db: Database,
    private readonly states: TriggerStates,
    private readonly history: TriggerHistory,
    agents: Agents,
    workflows: Workflows,
  ) {
    agents.changed.listen((tx, agent) =>
      this.sync(tx, 'agent', agent, agent.archived_at === null ? undefined : 'The agent is archived.'),
    );
    workflows.changed.listen((tx, workflow) => {
      const idle = workflow.archived_at === null ? 'The workflow is a draft.' : 'The workflow is archived.';
      return this.sync(tx, 'workflow', workflow, workflow.status === 'published' ? undefined : idle);
    });
  }

  private async sync(
    tx: Transaction,
    owner_kind: TriggerRow['owner_kind'],
    owner: Owner,
    whyIdle: string | undefined,
  ): Promise<void> {
    const where = { owner_kind, owner_id: owner.id };
    const wanted = new Map(
      owner.triggers.filter((each) => each.kind !== 'manual').map((each) => [fingerprintOf(each), each]),
    );
    await tx.update(TriggerRow, where, { owner_name: owner.name });
    const rows = await this.db.read.findBy(TriggerRow, where);
    for (const row of rows.filter(({ fingerprint }) => !wanted.has(fingerprint)))
      await this.states.remove(tx, row);

    for (const [fingerprint, definition] of wanted) {
      let row = rows.find((each) => each.fingerprint === fingerprint);
      if (!row) {
        row = newTrigger({ ...where, owner_name: owner.name, fingerprint }, definition);
        await tx.insert(TriggerRow, row);
      }
      if (row.state !== 'done')
        await (whyIdle === undefined ? this.wake(tx, row) : this.rest(tx, row, whyIdle));
    }
  }

  /** An edit may be the cure for what paused a trigger, so it gets another chance. */
  private async wake(tx: Transaction, trigger: TriggerRow): Promise<void> {
    if (trigger.state === 'active') {
      await tx.update(TriggerRow, { id: trigger.id }, { skips: 0 });
      return;
    }
    if (trigger.state === 'paused')
      await this.history.record(tx, trigger, { outcome: 'resumed', reason: 'Its definition was changed.' });
    await this.states.arm(tx, trigger);
  }

  /** An archived agent's clock runs on for a while, so that restoring it soon changes nothing. */
  private async rest(tx: Transaction, trigger: TriggerRow, reason: string): Promise<void> {
    if (trigger.owner_kind === 'agent' && trigger.next_fire_at !== null) return;
    await this.states.disarm(tx, trigger, 'inactive', reason);
  }
}

function newTrigger(
  identity: Pick<TriggerRow, 'owner_kind' | 'owner_id' | 'owner_name' | 'fingerprint'>,
  definition: Automatic,
): TriggerRow {
  return {
    id: newId('trg'),
    ...identity,
    definition,
    state: 'inactive',
    reason: null,
    epoch: 0,
    next_fire_at: null,
    last_fired_at: null,
    last_run_id: null,
    failures: 0,
    skips: 0,
    watch_cursor: null,
    failing_since: null,
    stale_since: null,
  };
}
