import {
  type Actor,
  type AgentSnapshot,
  type Dropped,
  type FundMove,
  type JsonObject,
  RISK_TIERS,
  type RiskTier,
  type Run,
  RUN_STATUSES,
  type RunError,
  type RunInput,
  type RunStatus,
  type RunStep,
  type StartRunInput,
  type StartWorkflowRunInput,
  STEP_KINDS,
  STEP_STATUSES,
  type StepStatus,
  TOOL_CALL_STATUSES,
  type ToolCall,
  type ToolCallStatus,
  TRIGGER_SOURCES,
  type TriggerSource,
  type Usage,
} from '@purser/shared-types';
import { AgentSnapshotDto } from '../../catalog/agents/index.js';
import { ActorDto } from '../../platform/auth/index.js';
import { PageQuery } from '../../platform/http/index.js';
import {
  AnyJson,
  Flag,
  FreeObject,
  Nested,
  NestedList,
  OneOf,
  Text,
  TextList,
  TextOrObject,
  Time,
  Whole,
} from '../../platform/validation/index.js';
import { FundMoveDto } from '../../safety/fund-confirm/index.js';

const optional = true;
const nullable = true;

export class StartRunInputDto implements StartRunInput {
  @TextOrObject({ optional, description: "The user's message. An object is given to the model as JSON." })
  input?: RunInput;
}

export class StartWorkflowRunInputDto implements StartWorkflowRunInput {
  @TextOrObject({ optional, description: 'What templates read as `input`.' }) input?: RunInput;

  @FreeObject({
    optional,
    description: "Stands in for a trigger's payload, to try out a workflow that reads one.",
  })
  trigger?: JsonObject;
}

export class StartRunQuery {
  @Flag({ optional, description: 'A test run touches nothing outside, and its moves end as `simulated`.' })
  test: boolean = false;

  @Whole({ optional, max: 3600, description: 'Seconds to wait for the run to end, or to need a person.' })
  wait?: number;
}

export class RunEventsQuery {
  @Flag({ optional: true, description: 'If false, the stream closes after the events that are stored now.' })
  follow: boolean = true;
}

export class RunQuery extends PageQuery {
  @Text({
    optional,
    maxLength: 200,
    description: 'Also matches workflow runs in which this agent had a step.',
  })
  agent_id?: string;
  @Text({ optional, maxLength: 200 }) workflow_id?: string;
  @OneOf(RUN_STATUSES, { optional }) status?: RunStatus;
}

export class RunErrorDto implements RunError {
  @Text() code!: string;
  @Text() message!: string;
}

class DroppedDto implements Dropped {
  @Text() name!: string;
  @Text() reason!: string;
}

class UsageDto implements Usage {
  @Whole() input_tokens!: number;
  @Whole() output_tokens!: number;
  @Whole() total_tokens!: number;
  @Flag({ description: 'True if the provider reported no usage for some call.' }) estimated!: boolean;
  @Whole() model_calls!: number;
  @Whole() tool_calls!: number;
}

class RunStepDto implements RunStep {
  @Text() id!: string;
  @OneOf(STEP_KINDS) kind!: RunStep['kind'];
  @OneOf(STEP_STATUSES) status!: StepStatus;
  @AnyJson() input!: unknown;
  @AnyJson() output!: unknown;
  @Nested(RunErrorDto, { nullable }) error!: RunError | null;
  @Nested(AgentSnapshotDto, { nullable }) agent_def_snapshot!: AgentSnapshot | null;
  @OneOf(RISK_TIERS, { nullable }) requested_risk_tier!: RiskTier | null;
  @OneOf(RISK_TIERS, { nullable }) effective_risk_tier!: RiskTier | null;
  @TextList() active_skills!: string[];
  @Time() started_at!: string;
  @Time({ nullable }) finished_at!: string | null;
}

export class RunDto implements Run {
  @Text() id!: string;
  @OneOf(RUN_STATUSES) status!: RunStatus;
  @Text({ nullable }) agent_id!: string | null;
  @Text({ nullable }) workflow_id!: string | null;
  @Whole({ nullable }) workflow_version!: number | null;
  @Text({ nullable, description: 'Set for a chat turn, and for a run that one started.' })
  session_id!: string | null;
  @Text({ nullable, description: 'The run whose tool started this one.' }) parent_run_id!: string | null;
  @OneOf(TRIGGER_SOURCES) trigger_source!: TriggerSource;
  @Text({ nullable }) trigger_id!: string | null;
  @FreeObject({ nullable, description: 'What the trigger gave.' }) trigger!: JsonObject | null;
  @Flag() test!: boolean;
  @Nested(ActorDto) started_by!: Actor;
  @TextOrObject({ nullable }) input!: RunInput | null;
  @FreeObject({ description: "Step id to output. An agent's answer is under `__adhoc__`." })
  output!: JsonObject;
  @Nested(RunErrorDto, { nullable }) error!: RunError | null;
  @OneOf(RISK_TIERS) requested_risk_tier!: RiskTier;
  @OneOf(RISK_TIERS) effective_risk_tier!: RiskTier;
  @NestedList(DroppedDto) dropped_skills!: Dropped[];
  @NestedList(DroppedDto) dropped_tools!: Dropped[];
  @Nested(UsageDto) usage!: Usage;
  @NestedList(RunStepDto) steps!: RunStep[];
  @NestedList(FundMoveDto) fund_moves!: FundMove[];
  @Flag({ description: 'From the ledger, whatever the model says.' }) funds_moved!: boolean;
  @Time() created_at!: string;
  @Time({ nullable }) finished_at!: string | null;
}

export class ToolCallDto implements ToolCall {
  @Text() id!: string;
  @Text() step_id!: string;
  @Text() tool!: string;
  @Text({ description: 'As the model wrote them, which may not be valid JSON.' }) arguments!: string;
  @OneOf(TOOL_CALL_STATUSES) status!: ToolCallStatus;
  @AnyJson() result!: unknown;
  @Text({ nullable }) fund_move_id!: string | null;
  @Time() created_at!: string;
  @Time({ nullable }) finished_at!: string | null;
}
