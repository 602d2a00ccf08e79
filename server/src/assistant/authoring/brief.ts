import { Injectable } from '@nestjs/common';
import type { WorkflowDefinition } from '@purser/shared-types';
import { LessThan } from 'typeorm';
import { Workflows } from '../../catalog/workflows/index.js';
import { Database } from '../../platform/database/index.js';
import { ProposalStore } from '../proposals/index.js';
import { BuildRow } from './build.entity.js';
import { changesBetween } from './changes.js';

/** All that an attempt works from. It is read afresh from rows, so a restart loses only the attempt in hand. */
export interface Brief {
  build: BuildRow;
  /** The conversation so far, oldest first. */
  earlier: BuildRow[];
  /** For a refine: the version that it began from. */
  saved?: WorkflowDefinition;
  /** For a refine: what the model edits. It is `saved`, with any triggers that only wait for an opt-in. */
  base?: WorkflowDefinition;
}

const MAX_EARLIER_BUILDS = 20;

@Injectable()
export class Briefs {
  constructor(
    private readonly db: Database,
    private readonly workflows: Workflows,
    private readonly proposals: ProposalStore,
  ) {}

  async of(build: BuildRow): Promise<Brief> {
    const { id, workflow_id, thread_id, from_version } = build;
    const newestFirst = await this.db.read.find(BuildRow, {
      where: { id: LessThan(id), ...(workflow_id === null ? { thread_id } : { workflow_id }) },
      order: { id: 'DESC' },
      take: MAX_EARLIER_BUILDS,
    });
    const earlier = newestFirst.reverse();
    if (workflow_id === null || from_version === null) return { build, earlier };

    const saved = await this.workflows.version(workflow_id, from_version);
    const held = (await this.proposals.pendingOptIns(workflow_id)).find(
      (proposal) =>
        proposal.from_version === from_version &&
        !changesBetween(saved, proposal.definition as WorkflowDefinition).some(({ path }) =>
          path.startsWith('steps'),
        ),
    );
    return {
      build,
      earlier,
      saved,
      base: { ...saved, triggers: held?.definition.triggers ?? saved.triggers },
    };
  }
}
