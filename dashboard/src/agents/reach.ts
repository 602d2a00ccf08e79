import {
  type AgentDefinition,
  CHAT_TOOL_SET,
  hasFixedTools,
  type SkillSummary,
  type ToolSummary,
} from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '@/api/queries';
import { AUTHORING_SKILL_ID } from '@/skills/catalog';

export interface Catalog {
  skills: SkillSummary[];
  tools: ToolSummary[];
}

export type Equipped = Pick<
  AgentDefinition,
  'skill_ids' | 'tool_names' | 'tool_sets' | 'discovery_mode' | 'discovery_skill_pool' | 'risk_tier_max'
>;

/** What an agent can be given, as one query, for `Loaded`. */
export function useCatalog(): { data: Catalog | undefined; error: Error | null; refetch: () => unknown } {
  const skills = useQuery(queries.skills());
  const tools = useQuery(queries.tools());
  return {
    data: skills.data &&
      tools.data && {
        skills: skills.data.filter(({ id }) => id !== AUTHORING_SKILL_ID),
        tools: tools.data.filter(({ set }) => set !== CHAT_TOOL_SET),
      },
    error: skills.error ?? tools.error,
    refetch: () => Promise.all([skills.refetch(), tools.refetch()]),
  };
}

export function findSkill(id: string, { skills }: Catalog): SkillSummary | undefined {
  const canonical = id.toLowerCase().replace(/^minara\.core$/, 'purser.core');
  return skills.find((skill) => skill.id === canonical);
}

export function toolsOf({ tool_names }: SkillSummary, { tools }: Catalog): ToolSummary[] {
  return tools.filter(({ name }) => tool_names.includes(name));
}

/** The tools that the agent names or starts with, whatever their tier. */
export function startingTools(agent: Equipped, catalog: Catalog): ToolSummary[] {
  const skills = hasFixedTools(agent) ? [] : agent.skill_ids.map((id) => findSkill(id, catalog));
  const names = [...agent.tool_names, ...skills.flatMap((skill) => skill?.tool_names ?? [])];
  return catalog.tools.filter(({ name, set }) => names.includes(name) || agent.tool_sets.includes(set));
}

/** Whether the definition alone shows that the agent can get a tool of this tier. A pool's globs are not matched here. */
export function reachesTier(tier: number, agent: Equipped, catalog: Catalog): boolean {
  const roams = agent.discovery_mode === 'free_discovery' && agent.discovery_skill_pool.length === 0;
  const found = roams ? catalog.skills.flatMap((skill) => toolsOf(skill, catalog)) : [];
  return [...startingTools(agent, catalog), ...found].some((tool) => tool.tier === tier);
}
