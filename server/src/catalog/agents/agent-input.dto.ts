import {
  type AgentInput,
  type AgentLimits,
  DISCOVERY_MODES,
  type DiscoveryMode,
  type JsonObject,
  RISK_TIERS,
  type RiskTier,
  type Trigger,
} from '@purser/shared-types';
import {
  AnyJson,
  FreeObject,
  KindList,
  Nested,
  OneOf,
  Text,
  TextList,
  Whole,
} from '../../platform/validation/index.js';
import { DefinitionInputDto, IGNORED, TRIGGER_DTOS } from '../definitions/index.js';

const optional = true;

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

export class AgentInputDto extends DefinitionInputDto implements AgentInput {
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
  @Nested(AgentLimitsInputDto, { optional }) limits?: Partial<AgentLimits>;
  @FreeObject({ optional }) metadata?: JsonObject;
  @AnyJson(IGNORED) source?: unknown;
}
