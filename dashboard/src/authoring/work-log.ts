import {
  type BuildEvent,
  type BuildEventData,
  type FailedAttempt,
  MAX_BUILD_ATTEMPTS,
  type WorkflowBuild,
} from '@purser/shared-types';
import { count } from '@/format/words';

export type Patch = BuildEventData['workflow.patch'];

/** How far a build has come. */
export interface WorkLog {
  failed: FailedAttempt[];
  attempt: number;
  /** The pieces of the attempt under way, in the order of the draft. */
  patches: Patch[];
  saving: boolean;
}

export const SAVING = 'Saving…';

/** The record alone says enough to show, so nothing waits for the events. */
export function workLogOf(build: WorkflowBuild, events: BuildEvent[]): WorkLog {
  const failed = new Map(build.failed_attempts.map((each) => [each.attempt, each]));
  const patches = new Map<number, Patch>();
  let savingAttempt = 0;

  for (const { type, data } of events) {
    if (type === 'workflow.attempt') {
      patches.clear();
      savingAttempt = 0;
    }
    if (type === 'workflow.patch') patches.set(data.index, data);
    if (type === 'workflow.attempt_failed') failed.set(data.attempt, data);
    if (type === 'workflow.saving') savingAttempt = data.attempt;
  }

  const attempt = Math.max(0, ...failed.keys()) + 1;
  const current = [...patches.values()].filter((patch) => patch.attempt === attempt);
  return {
    failed: [...failed.values()].sort((a, b) => a.attempt - b.attempt),
    attempt,
    patches: current.sort((a, b) => a.index - b.index),
    saving: savingAttempt === attempt,
  };
}

export function hasAttemptsLeft({ attempt }: WorkLog): boolean {
  return attempt <= MAX_BUILD_ATTEMPTS;
}

export function describeProgress({ attempt, saving }: WorkLog): string {
  if (saving) return SAVING;
  if (attempt === 1) return 'Drafting…';
  return `Retrying, attempt ${Math.min(attempt, MAX_BUILD_ATTEMPTS)} of ${MAX_BUILD_ATTEMPTS}…`;
}

export function describeFailure({ attempt, errors }: FailedAttempt, fixed: boolean): string {
  return `Attempt ${attempt} · ${fixed ? 'fixed ' : ''}${count(errors.length, 'issue')}`;
}
