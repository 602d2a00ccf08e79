import type { NotificationLevel, Run } from '@purser/shared-types';

type Ended = Pick<Run, 'status' | 'test' | 'trigger_source' | 'workflow_id' | 'steps'>;

/** Whether a run's end is news. `own` is the choice of its agent, or of its workflow. */
export function shouldNotify(
  { status, test, trigger_source, workflow_id, steps }: Ended,
  own: NotificationLevel,
): boolean {
  const wants = (level: NotificationLevel): boolean =>
    status === 'failed' ? level !== 'off' : status === 'completed' && level === 'all';
  if (test || !wants(own)) return false;

  const unattended = trigger_source !== 'manual';
  if (workflow_id === null) return unattended;
  // An agent speaks for its own work. That the rest of an unattended workflow broke is news whatever it chose.
  if (unattended && steps.some((step) => step.status === 'failed' && !step.agent_def_snapshot)) return true;
  const levels = steps.flatMap((step) => step.agent_def_snapshot?.notifications ?? []);
  return levels.length > 0 ? levels.some(wants) : unattended;
}
