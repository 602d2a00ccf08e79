import type { JsonObject, Page, RiskTier } from './common.js';

export interface ToolSummary {
  name: string;
  set: string;
  tier: RiskTier;
  description: string;
  /** JSON Schema. */
  parameters: JsonObject;
}

export interface SkillSummary {
  id: string;
  name: string;
  description: string;
  source: 'built_in' | 'external';
  path: string;
  priority: number;
  tool_names: string[];
  references: string[];
  warnings: string[];
}

export interface SkippedSkill {
  path: string;
  reason: string;
}

export interface SkillPage extends Page<SkillSummary> {
  skipped: SkippedSkill[];
}
