import {
  type Actor,
  BUILD_STATUSES,
  type BuildCard,
  type BuildStatus,
  CARD_ACTIONS,
  CARD_SUBJECTS,
  type FailedAttempt,
  type FieldMessage,
  type GenerateWorkflowInput,
  type JsonObject,
  type RefineWorkflowInput,
  type WorkflowBuild,
  type WorkflowChange,
} from '@purser/shared-types';
import { TimeZone } from '../../catalog/definitions/index.js';
import { ActorDto } from '../../platform/auth/index.js';
import { FieldMessageDto, PageQuery } from '../../platform/http/index.js';
import {
  AnyJson,
  Flag,
  FreeObject,
  Nested,
  NestedList,
  OneOf,
  Text,
  Time,
  Whole,
} from '../../platform/validation/index.js';

const optional = true;
const nullable = true;
const request = { maxLength: 10_000 };

export class GenerateWorkflowInputDto implements GenerateWorkflowInput {
  @Text({ ...request, example: 'Alert me when ETH drops below $3,000' }) prompt!: string;
  @Text({ optional, maxLength: 200, description: 'The id of the build whose question this answers.' })
  reply_to?: string;
  @TimeZone() timezone?: string;
}

export class RefineWorkflowInputDto implements RefineWorkflowInput {
  @Text(request) message!: string;
  @TimeZone() timezone?: string;
}

export class StartBuildQuery {
  @Flag({ optional, description: 'If false, the reply is 202 and the build.' }) stream: boolean = true;
}

export class BuildQuery extends PageQuery {
  @Text({ optional, maxLength: 200 }) workflow_id?: string;
  @Text({ optional, maxLength: 200, description: 'The chat turn that started it.' }) run_id?: string;
  @OneOf(BUILD_STATUSES, { optional }) status?: BuildStatus;
}

class BuildCardDto implements BuildCard {
  @OneOf(CARD_ACTIONS) action!: BuildCard['action'];
  @OneOf(CARD_SUBJECTS) subject!: BuildCard['subject'];
  @FreeObject() value!: JsonObject;
}

class WorkflowChangeDto implements WorkflowChange {
  @Text({ description: '`steps.ID`, or a field of the workflow.' }) path!: string;
  @AnyJson() before!: unknown;
  @AnyJson() after!: unknown;
}

class FailedAttemptDto implements FailedAttempt {
  @Whole({ min: 1 }) attempt!: number;
  @Text({ description: "The model's reply, as it wrote it." }) draft!: string;
  @NestedList(FieldMessageDto) errors!: FieldMessage[];
}

export class WorkflowBuildDto implements WorkflowBuild {
  @Text() id!: string;
  @Text({ nullable }) workflow_id!: string | null;
  @OneOf(BUILD_STATUSES) status!: BuildStatus;
  @Text() message!: string;
  @Nested(ActorDto) started_by!: Actor;
  @NestedList(FailedAttemptDto) failed_attempts!: FailedAttempt[];
  @NestedList(BuildCardDto, { description: 'Those of the attempt that was committed.' }) cards!: BuildCard[];
  @NestedList(WorkflowChangeDto) changes!: WorkflowChange[];
  @Text({ nullable, description: 'The question, the reason for a rollback, or a note on what was saved.' })
  reply!: string | null;
  @Whole({ nullable }) from_version!: number | null;
  @Whole({ nullable }) version!: number | null;
  @Text({ nullable }) proposal_id!: string | null;
  @Time() created_at!: string;
  @Time({ nullable }) finished_at!: string | null;
}
