import type { Agent, AgentDefinition, AgentSyncResult } from '@purser/shared-types';
import { shorten } from '../terminal/clean.js';
import { type Field, fields, indent, table, time } from '../terminal/layout.js';
import { describeTrigger } from './triggers.js';

const TIER_MEANINGS = {
  1: 'reads only',
  2: 'has effects, but moves no funds',
  3: 'proposes spot trades',
  4: 'proposes perps, transfers and withdrawals too',
};

export function agentView(agent: Agent): string {
  return agentDefinitionView(agent, `${agent.id}, version ${agent.version}`, [
    ['Source', agent.source],
    ['Updated', time(agent.updated_at)],
    ['Archived', agent.archived_at && time(agent.archived_at)],
  ]);
}

export function agentDefinitionView(agent: AgentDefinition, title: string, more: Field[] = []): string {
  const limits = Object.entries(agent.limits).map(([name, value]) => `${name} ${String(value)}`);
  const details = fields([
    ['Agent', title],
    ['Name', agent.name],
    ['Description', agent.description],
    ['Tier', `${agent.risk_tier_max}: ${TIER_MEANINGS[agent.risk_tier_max]}`],
    ['Skills', agent.skill_ids.join(', ')],
    ['Tool sets', agent.tool_sets.join(', ')],
    ['Tools', agent.tool_names.join(', ')],
    ['Discovery', agent.discovery_mode],
    ['Skill pool', agent.discovery_skill_pool.join(', ')],
    ['Triggers', agent.triggers.map(describeTrigger).join('; ')],
    ['Unattended', agent.allow_autonomous_fund_moves && 'may propose fund moves'],
    ['Limits', limits.join(', ')],
    ...more,
  ]);
  return `${details}\n\nSystem prompt\n${indent(agent.system_prompt)}`;
}

export function agentsView(agents: Agent[]): string {
  return table([
    ['ID', 'NAME', 'TIER', 'VERSION', 'SOURCE', 'TRIGGERS'],
    ...agents.map(({ id, name, risk_tier_max, version, source, triggers }) => [
      id,
      shorten(name, 40),
      String(risk_tier_max),
      String(version),
      source.replace(/:.*/s, ''),
      triggers.map(describeTrigger).join('; '),
    ]),
  ]);
}

export function syncView({ loaded, archived }: AgentSyncResult): string {
  return fields([
    ['Loaded', loaded.join(', ') || 'none'],
    ['Archived', archived.join(', ')],
  ]);
}
