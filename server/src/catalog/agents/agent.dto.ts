import { PartialType } from '@nestjs/swagger';
import {
  type Agent,
  type AgentDefinition,
  type AgentLimits,
  type AgentSnapshot,
  type AgentSyncResult,
  DISCOVERY_MODES,
  type DiscoveryMode,
  type FieldMessage,
  type FileMessage,
  type JsonObject,
  NOTIFICATION_LEVELS,
  type NotificationLevel,
  RISK_TIERS,
  type RiskTier,
  type SavedAgent,
  type Trigger,
} from '@purser/shared-types';
import { FieldMessageDto } from '../../platform/http/index.js';
import {
  Flag,
  FreeObject,
  KindList,
  Nested,
  NestedList,
  OneOf,
  Text,
  TextList,
  Time,
  Whole,
} from '../../platform/validation/index.js';
import { TRIGGER_DTOS } from '../definitions/index.js';
import { AgentInputDto } from './agent-input.dto.js';

export class ImportQuery {
  @Flag({ optional: true, description: 'Replace the agent that has this id, if there is one.' })
  replace: boolean = false;
}

/** Describes a PATCH. What is validated is the whole definition that results. */
export class AgentPatchDto extends PartialType(AgentInputDto) {}

class AgentLimitsDto implements AgentLimits {
  @Whole() max_turns!: number;
  @Whole() max_tool_calls!: number;
  @Whole() max_tokens!: number;
  @Whole() timeout_seconds!: number;
}

export class AgentDefinitionDto implements AgentDefinition {
  @Text() id!: string;
  @Text() name!: string;
  @Text({ nullable: true }) description!: string | null;
  @Text() system_prompt!: string;
  @TextList() skill_ids!: string[];
  @TextList() tool_names!: string[];
  @TextList() tool_sets!: string[];
  @OneOf(RISK_TIERS) risk_tier_max!: RiskTier;
  @OneOf(DISCOVERY_MODES) discovery_mode!: DiscoveryMode;
  @TextList() discovery_skill_pool!: string[];
  @KindList(TRIGGER_DTOS) triggers!: Trigger[];
  @Flag() allow_autonomous_fund_moves!: boolean;
  @OneOf(NOTIFICATION_LEVELS) notifications!: NotificationLevel;
  @Nested(AgentLimitsDto) limits!: AgentLimits;
  @FreeObject() metadata!: JsonObject;
}

export class AgentSnapshotDto extends AgentDefinitionDto implements AgentSnapshot {
  @Whole({ min: 1 }) version!: number;
}

export class AgentDto extends AgentSnapshotDto implements Agent {
  @Text({ description: '`api`, or `file:` and an absolute path.' }) source!: string;
  @Time({ nullable: true }) archived_at!: string | null;
  @Time() created_at!: string;
  @Time() updated_at!: string;
}

export class SavedAgentDto extends AgentDto implements SavedAgent {
  @NestedList(FieldMessageDto, { description: 'What will not work as written, such as an unknown tool.' })
  warnings!: FieldMessage[];
}

class FileMessageDto implements FileMessage {
  @Text() file!: string;
  @Text() message!: string;
}

export class AgentSyncResultDto implements AgentSyncResult {
  @TextList({ description: 'The ids of the agents whose files are in order.' }) loaded!: string[];
  @TextList({ description: 'The ids of the agents whose files have gone.' }) archived!: string[];
  @NestedList(FileMessageDto) errors!: FileMessage[];
  @NestedList(FileMessageDto) warnings!: FileMessage[];
}
