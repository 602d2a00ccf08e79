import type { Agent, RiskTier, ToolSummary, WorkflowDefinition, WorkflowStep } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { queries } from '@/api/queries';

/** What steps refer to by name. */
export interface Catalog {
  tools: ToolSummary[];
  agents: Agent[];
}

const GOAL_TIER = 2;
const MESSAGE_TIER = 2;
const LOWEST_FUND_TIER = 3;

/** Has no data until all of it is read, so that a step which moves funds is never shown as one that does not. */
export function useCatalog(): { data: Catalog | undefined; error: Error | null; refetch: () => unknown } {
  const tools = useQuery(queries.tools());
  const agents = useQuery(queries.agents());
  const archived = useQuery(queries.agents(true));
  const data = useMemo(
    () =>
      tools.data &&
      agents.data &&
      archived.data && { tools: tools.data, agents: [...agents.data, ...archived.data] },
    [tools.data, agents.data, archived.data],
  );
  return {
    data,
    error: tools.error ?? agents.error ?? archived.error,
    refetch: () => Promise.all([tools.refetch(), agents.refetch(), archived.refetch()]),
  };
}

export function agentOf(step: WorkflowStep, { agents }: Catalog): Agent | undefined {
  return step.kind === 'agent_turn' ? agents.find(({ id }) => id === step.agent_id) : undefined;
}

/** Nothing for a tool that the server does not list, which is one that is not configured. */
export function tierOf(step: WorkflowStep, catalog: Catalog): RiskTier | undefined {
  switch (step.kind) {
    case 'tool_call':
      return catalog.tools.find(({ name }) => name === step.tool)?.tier;
    case 'agent_turn':
      return step.goal === undefined ? agentOf(step, catalog)?.risk_tier_max : GOAL_TIER;
    case 'send_message':
      return MESSAGE_TIER;
    case 'condition':
    case 'wait':
      return 1;
  }
}

/** The highest tier that the steps need, where that of each is known. */
export function ceilingOf(steps: WorkflowStep[], catalog: Catalog): RiskTier | undefined {
  const tiers = steps.map((step) => tierOf(step, catalog));
  return tiers.every((tier) => tier !== undefined) ? (Math.max(1, ...tiers) as RiskTier) : undefined;
}

export function movesFunds(step: WorkflowStep, catalog: Catalog): boolean {
  return (tierOf(step, catalog) ?? 1) >= LOWEST_FUND_TIER;
}

/** In a run that a trigger starts, the workflow must have opted in, and so must a step's agent. */
export function movesFundsUnattended(
  step: WorkflowStep,
  workflow: WorkflowDefinition,
  catalog: Catalog,
): boolean {
  const agentMay = agentOf(step, catalog)?.allow_autonomous_fund_moves ?? true;
  return movesFunds(step, catalog) && workflow.allow_autonomous_fund_moves && agentMay;
}
