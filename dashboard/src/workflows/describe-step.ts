import type { Channel, PositionCheck, StepKind, WorkflowStep } from '@purser/shared-types';
import { Bot, GitBranch, Hourglass, type LucideIcon, MessageSquare, Wrench } from 'lucide-react';
import { exact } from '@/format/money';
import { duration } from '@/format/time';
import { label } from '@/format/words';
import { agentOf, type Catalog } from './step-tiers';

export const STEP_LOOKS: Record<StepKind, { name: string; icon: LucideIcon }> = {
  tool_call: { name: 'Tool call', icon: Wrench },
  agent_turn: { name: 'Agent turn', icon: Bot },
  send_message: { name: 'Message', icon: MessageSquare },
  condition: { name: 'Condition', icon: GitBranch },
  wait: { name: 'Wait', icon: Hourglass },
};

/** What a step does, in one line. */
export function describeStep(step: WorkflowStep, catalog: Catalog): string {
  switch (step.kind) {
    case 'tool_call': {
      const given = Object.entries(step.input ?? {}).map(
        ([name, value]) => `${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
      );
      return given.length > 0 ? `Calls ${step.tool} with ${given.join(', ')}` : `Calls ${step.tool}`;
    }
    case 'agent_turn':
      return step.goal === undefined
        ? `Asks ${agentOf(step, catalog)?.name ?? step.agent_id ?? ''}`
        : `Asks a one-off agent: ${step.goal}`;
    case 'send_message':
      return `Sends a message ${describeChannel(step.channel)}`;
    case 'condition':
      return `If ${step.if}`;
    case 'wait':
      return `Waits ${duration(step.seconds * 1000)}`;
  }
}

export function describePositionCheck({ symbol, below, at_least }: PositionCheck): string {
  const bounds = [at_least && `at least ${exact(at_least)}`, below && `less than ${exact(below)}`];
  return `you hold ${bounds.filter(Boolean).join(' and ')} ${symbol}`;
}

function describeChannel(channel: Channel): string {
  if (channel === 'in_app') return 'to the bell';
  return channel === 'email' || channel === 'webhook' ? `by ${channel}` : `on ${label(channel)}`;
}
