import type {
  Agent,
  AgentDefinition,
  AgentLimits,
  DiscoveryMode,
  JsonObject,
  NotificationLevel,
  RiskTier,
  Trigger,
} from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { toTimestamp } from '../../platform/clock/index.js';

@Entity('agent_definitions')
export class AgentRow implements AgentDefinition {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text') system_prompt!: string;
  @Column('simple-json') skill_ids!: string[];
  @Column('simple-json') tool_names!: string[];
  @Column('simple-json') tool_sets!: string[];
  @Column('integer') risk_tier_max!: RiskTier;
  @Column('text') discovery_mode!: DiscoveryMode;
  @Column('simple-json') discovery_skill_pool!: string[];
  @Column('simple-json') triggers!: Trigger[];
  @Column('boolean') allow_autonomous_fund_moves!: boolean;
  @Column('text') notifications!: NotificationLevel;
  @Column('simple-json') limits!: AgentLimits;
  @Column('simple-json') metadata!: JsonObject;
  @Column('integer') version!: number;
  @Column('text') source!: string;
  @Column('bigint', { nullable: true }) archived_at!: number | null;
  /** Its one-off trigger archived it. Its file, if unchanged, does not bring it back. */
  @Column('boolean') retired!: boolean;
  @Column('bigint') created_at!: number;
  @Column('bigint') updated_at!: number;
}

export const API_SOURCE = 'api';
export const FILE_SOURCE = 'file:';

export function fileOf({ source }: Pick<AgentRow, 'source'>): string | undefined {
  return source.startsWith(FILE_SOURCE) ? source.slice(FILE_SOURCE.length) : undefined;
}

export function definitionOf(row: AgentRow): AgentDefinition {
  const { version, source, archived_at, retired, created_at, updated_at, ...definition } = row;
  return definition;
}

export function toAgent(row: AgentRow): Agent {
  return {
    ...definitionOf(row),
    version: row.version,
    source: row.source,
    archived_at: toTimestamp(row.archived_at),
    created_at: toTimestamp(row.created_at),
    updated_at: toTimestamp(row.updated_at),
  };
}
