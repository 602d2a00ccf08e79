import type { WorkflowTrigger } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { describeTriggers } from '@/triggers/describe-trigger';

export function TriggerWords({ triggers }: { triggers: WorkflowTrigger[] }): ReactNode {
  return describeTriggers(triggers).map((words, index) => <div key={index}>{words}</div>);
}
