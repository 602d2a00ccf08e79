import type { Agent, AgentDefinition, DiscoveryMode, NotificationLevel } from '@purser/shared-types';

export const ALL_AGENTS = { label: 'Agents', href: '/agents' };

export const DISCOVERY_NAMES: Record<DiscoveryMode, string> = {
  free_discovery: 'Free discovery',
  constrained: 'Constrained',
  scenario_aware: 'Scenario aware',
};

export const DISCOVERY_MEANINGS: Record<DiscoveryMode, string> = {
  free_discovery: 'Takes up the skills that it needs as it works.',
  constrained: 'Keeps to the skills that you pick.',
  scenario_aware: 'Behaves as constrained.',
};

export const NOTIFICATION_NAMES: Record<NotificationLevel, string> = {
  all: 'All runs',
  failures: 'Failures only',
  off: 'Off',
};

/** The path of the file that defines the agent, if one does. */
export function fileOf({ source }: Agent): string | undefined {
  return /^file:(.*)$/s.exec(source)?.[1];
}

export function isEditable(agent: Agent): boolean {
  return fileOf(agent) === undefined && agent.archived_at === null;
}

export function definitionOf(agent: Agent): AgentDefinition {
  const { version, source, archived_at, created_at, updated_at, ...definition } = agent;
  return definition;
}
