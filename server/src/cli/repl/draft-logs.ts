import { setTimeout as sleep } from 'node:timers/promises';
import type { RunEvent, WorkflowBuild } from '@purser/shared-types';
import { messageOf } from '../../platform/errors/index.js';
import type { Api } from '../connection/api.js';
import { showWorkLog } from '../follow/work-log.js';
import { note, warn } from '../terminal/output.js';

const POLL_MS = 100;

/** Shows the work log of each `draft_workflow` call, between the call's line and whatever follows its result. */
export class DraftLogs {
  private readonly calls = new Map<string, { answered: AbortController; shown: Promise<void> }>();
  private readonly over = new AbortController();
  private queue = Promise.resolve();

  constructor(
    private readonly api: Api,
    private readonly shownBuilds: Set<string>,
    private readonly interrupted: AbortSignal,
  ) {}

  async see({ type, data }: RunEvent): Promise<void> {
    if (type === 'tool:call' && data.tool === 'draft_workflow') {
      const answered = new AbortController();
      this.queue = this.queue
        .then(() => this.show(data.run_id, answered.signal))
        .catch((error: unknown) => warn(`The work log is cut short. ${messageOf(error)}`));
      this.calls.set(data.call_id, { answered, shown: this.queue });
    } else if (type === 'tool:result') {
      const call = this.calls.get(data.call_id);
      call?.answered.abort();
      await call?.shown;
    }
  }

  stop(): Promise<void> {
    this.over.abort();
    return this.queue;
  }

  /** The build appears a moment after the call, or never if the call is refused. */
  private async show(runId: string, answered: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([this.interrupted, this.over.signal]);
    while (!signal.aborted) {
      const lastLook = answered.aborted;
      const builds = await this.api.list<WorkflowBuild>('/v1/workflow-builds', { run_id: runId });
      const build = builds.findLast(({ id }) => !this.shownBuilds.has(id));
      if (build) {
        this.shownBuilds.add(build.id);
        const last = await showWorkLog(this.api, build.id, signal);
        if (last?.type === 'workflow.commit') note(`Created ${last.data.workflow.id}, a draft.`, 'green');
        if (last?.type === 'workflow.rollback') note(last.data.reason, 'yellow');
      }
      if (build || lastLook) return;
      await sleep(POLL_MS);
    }
  }
}
