import { hasFixedTools } from '@purser/shared-types';
import { type Catalog, type Equipped, reachesTier, startingTools, toolsOf } from '../reach';
import type { Edits } from './draft';

/** A way in which the agent would do less than its choices suggest. None stops a save. */
export interface Gap {
  kind: 'fixed_tools' | 'no_tools' | 'above_ceiling' | 'no_fund_tool';
  message: string;
  remedy?: { label: string; edits: Edits };
}

const LIST = new Intl.ListFormat('en');

export function gapsOf(agent: Equipped, catalog: Catalog): Gap[] {
  return [
    fixedTools(agent),
    noFundTool(agent, catalog) ?? noTools(agent, catalog),
    aboveCeiling(agent, catalog),
  ].filter((gap) => gap !== undefined);
}

function fixedTools(agent: Equipped): Gap | undefined {
  if (!hasFixedTools(agent)) return undefined;
  return {
    kind: 'fixed_tools',
    message: `Its definition lists its tools (${[...agent.tool_sets, ...agent.tool_names].join(', ')}). While it is constrained those are all that it has, and skills add only their instructions.`,
    remedy: { label: "Use its skills' tools instead", edits: { tool_names: [], tool_sets: [] } },
  };
}

function noTools(agent: Equipped, catalog: Catalog): Gap | undefined {
  if (agent.discovery_mode === 'free_discovery' || startingTools(agent, catalog).length > 0) return undefined;
  return {
    kind: 'no_tools',
    message: 'It has no tools, so it cannot look anything up. Pick a skill that brings some.',
  };
}

function aboveCeiling(agent: Equipped, catalog: Catalog): Gap | undefined {
  const above = startingTools(agent, catalog).filter(({ tier }) => tier > agent.risk_tier_max);
  if (above.length === 0) return undefined;
  const needed = Math.max(...above.map(({ tier }) => tier));
  return {
    kind: 'above_ceiling',
    message: `Every run will drop ${LIST.format(above.map(({ name }) => name))}. Its ceiling is tier ${agent.risk_tier_max}, and would have to be tier ${needed}.`,
  };
}

function noFundTool(agent: Equipped, catalog: Catalog): Gap | undefined {
  const tier = agent.risk_tier_max;
  if (tier < 3 || reachesTier(tier, agent, catalog)) return undefined;
  if (tier === 4 && reachesTier(3, agent, catalog)) {
    return {
      kind: 'no_fund_tool',
      message:
        'None of the tools that it starts with is for perps, transfers or withdrawals. If it should only trade spot, tier 3 is enough.',
      remedy: { label: 'Lower to spot trades', edits: { risk_tier_max: 3 } },
    };
  }
  const trading = catalog.skills.find((skill) => toolsOf(skill, catalog).some((tool) => tool.tier === 3));
  const pooled = agent.discovery_mode === 'free_discovery' && agent.discovery_skill_pool.length > 0;
  return {
    kind: 'no_fund_tool',
    message: pooled
      ? `It may move funds, but takes up only skills that match ${agent.discovery_skill_pool.join(', ')}. Unless one of those brings a trading tool, it can never propose a trade.`
      : 'It may move funds, but has no trading tool, so it can never propose a trade.',
    remedy:
      trading && !hasFixedTools(agent)
        ? { label: `Add the skill ${trading.id}`, edits: { skill_ids: [...agent.skill_ids, trading.id] } }
        : undefined,
  };
}
