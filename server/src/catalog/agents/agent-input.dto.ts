import {
  type AgentInput,
  type AgentLimits,
  DISCOVERY_MODES,
  type DiscoveryMode,
  type JsonObject,
  NOTIFICATION_LEVELS,
  type NotificationLevel,
  RISK_TIERS,
  type RiskTier,
  type Trigger,
} from '@purser/shared-types';
import {
  AnyJson,
  Flag,
  FreeObject,
  KindList,
  Nested,
  OneOf,
  Text,
  TextList,
  Whole,
} from '../../platform/validation/index.js';
import { TRIGGER_DTOS } from './trigger.dto.js';

export const MAX_ID_LENGTH = 64;

const optional = true;
const ignored = { optional, description: 'Ignored, so that a reply can be sent back as it is.' };

class AgentLimitsInputDto implements Partial<AgentLimits> {
  @Whole({ optional, min: 1, max: 1000, description: 'Model calls. The default is 20.' })
  max_turns?: number;

  @Whole({ optional, min: 0, max: 10_000, description: 'The default is 60.' })
  max_tool_calls?: number;

  @Whole({
    optional,
    min: 1,
    max: 1e9,
    description: 'Input and output, over all calls. The default is 500,000.',
  })
  max_tokens?: number;

  @Whole({
    optional,
    min: 1,
    max: 86_400,
    description: 'Waiting for a person is left out. The default is 600.',
  })
  timeout_seconds?: number;
}

export class AgentInputDto implements AgentInput {
  @Text({
    optional,
    maxLength: MAX_ID_LENGTH,
    description: 'Derived from `name` if left out.',
    format: {
      pattern: /^[a-z0-9][a-z0-9._-]*$/,
      hint: 'Must be lower-case letters, digits, hyphens, underscores and dots, starting with a letter or digit.',
    },
  })
  id?: string;

  @Text({ maxLength: 200 }) name!: string;
  @Text({ optional, nullable: true, allowBlank: true, maxLength: 5000 }) description?: string | null;
  @Text({ maxLength: 100_000 }) system_prompt!: string;
  @TextList({ optional, description: 'Skills that are active from the start.' }) skill_ids?: string[];
  @TextList({ optional }) tool_names?: string[];
  @TextList({ optional }) tool_sets?: string[];

  @OneOf(RISK_TIERS, {
    optional,
    description: '1 (the default) reads, 2 has effects, 3 trades spot, 4 is manual only.',
  })
  risk_tier_max?: RiskTier;

  @OneOf(DISCOVERY_MODES, {
    optional,
    description: 'Only `free_discovery`, the default, can activate more skills.',
  })
  discovery_mode?: DiscoveryMode;

  @TextList({ optional, description: 'Globs over the ids of skills that may be activated. Empty means all.' })
  discovery_skill_pool?: string[];

  @KindList(TRIGGER_DTOS, { optional }) triggers?: Trigger[];

  @Flag({
    optional,
    description: 'Lets unattended runs propose spot trades. A person still confirms each one.',
  })
  allow_autonomous_fund_moves?: boolean;

  @Flag({ optional, description: 'Must accompany `allow_autonomous_fund_moves: true`. It is never stored.' })
  confirm_autonomous_fund_moves?: boolean;

  @OneOf(NOTIFICATION_LEVELS, { optional }) notifications?: NotificationLevel;
  @Nested(AgentLimitsInputDto, { optional }) limits?: Partial<AgentLimits>;
  @FreeObject({ optional }) metadata?: JsonObject;

  @AnyJson(ignored) version?: unknown;
  @AnyJson(ignored) source?: unknown;
  @AnyJson(ignored) archived_at?: unknown;
  @AnyJson(ignored) created_at?: unknown;
  @AnyJson(ignored) updated_at?: unknown;
  @AnyJson(ignored) warnings?: unknown;
}
