import type { Agent, RiskTier, SkillSummary, ToolSummary } from '@purser/shared-types';

export interface Skill extends SkillSummary {
  tools: ToolSummary[];
  /** That of its highest tool. Null for a skill that has instructions only. */
  tier: RiskTier | null;
}

export const SKILL_SOURCES: Record<SkillSummary['source'], string> = {
  built_in: 'Built in',
  external: 'External',
};

/** Purser drafts workflows with it. It is written in code, so it has no folder, and no agent can use it. */
export const AUTHORING_SKILL_ID = 'local.workflow';

export function withTools(skill: SkillSummary, catalog: ToolSummary[]): Skill {
  const tools = catalog.filter(({ name }) => skill.tool_names.includes(name));
  const [highest] = tools.toSorted((one, other) => other.tier - one.tier);
  return { ...skill, tools, tier: highest?.tier ?? null };
}

/** The server reads an id in any case, and takes Minara's name for the core skill. */
function canonical(id: string): string {
  return id.toLowerCase().replace(/^minara\.core$/, 'purser.core');
}

export function agentsUsing(skillId: string, agents: Agent[]): Agent[] {
  return agents.filter(({ skill_ids }) => skill_ids.map(canonical).includes(skillId));
}

/** Whether every word of the search is in one of the texts. */
export function matches(search: string, texts: string[]): boolean {
  const all = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

export function folderName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
