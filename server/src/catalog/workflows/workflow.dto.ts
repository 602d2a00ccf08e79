import { PartialType } from '@nestjs/swagger';
import {
  type Actor,
  type FieldMessage,
  NOTIFICATION_LEVELS,
  type NotificationLevel,
  RISK_TIERS,
  type RevertWorkflowInput,
  type RiskTier,
  type SavedWorkflow,
  type Workflow,
  WORKFLOW_STATUSES,
  type WorkflowDefinition,
  type WorkflowInput,
  type WorkflowStatus,
  type WorkflowStep,
  type WorkflowTrigger,
  type WorkflowValidation,
  type WorkflowVersion,
} from '@purser/shared-types';
import { ActorDto } from '../../platform/auth/index.js';
import { FieldMessageDto } from '../../platform/http/index.js';
import {
  AnyJson,
  Flag,
  KindList,
  Nested,
  NestedList,
  OneOf,
  Text,
  Time,
  Whole,
} from '../../platform/validation/index.js';
import { DefinitionInputDto, IGNORED, WORKFLOW_TRIGGER_DTOS } from '../definitions/index.js';
import { STEP_DTOS } from './step.dto.js';

export class WorkflowInputDto extends DefinitionInputDto implements WorkflowInput {
  @KindList(STEP_DTOS, { description: 'They run one at a time, from the first.' }) steps!: WorkflowStep[];
  @KindList(WORKFLOW_TRIGGER_DTOS, { optional: true }) triggers?: WorkflowTrigger[];
  @AnyJson(IGNORED) status?: unknown;
}

/** Describes a PATCH. What is validated is the whole definition that results. */
export class WorkflowPatchDto extends PartialType(WorkflowInputDto) {}

export class RevertWorkflowInputDto implements RevertWorkflowInput {
  @Whole({ min: 1 }) version!: number;

  @Flag({
    optional: true,
    description: 'Needed if that version allows autonomous fund moves, and the present one does not.',
  })
  confirm_autonomous_fund_moves?: boolean;
}

export class WorkflowDefinitionDto implements WorkflowDefinition {
  @Text() id!: string;
  @Text() name!: string;
  @Text({ nullable: true }) description!: string | null;
  @KindList(STEP_DTOS) steps!: WorkflowStep[];
  @KindList(WORKFLOW_TRIGGER_DTOS) triggers!: WorkflowTrigger[];
  @OneOf(NOTIFICATION_LEVELS) notifications!: NotificationLevel;
  @Flag() allow_autonomous_fund_moves!: boolean;
}

export class WorkflowDto extends WorkflowDefinitionDto implements Workflow {
  @Whole({ min: 1 }) version!: number;
  @OneOf(WORKFLOW_STATUSES, { description: "Only a published workflow's triggers fire." })
  status!: WorkflowStatus;
  @Time({ nullable: true }) archived_at!: string | null;
  @Time() created_at!: string;
  @Time() updated_at!: string;
}

export class SavedWorkflowDto extends WorkflowDto implements SavedWorkflow {
  @NestedList(FieldMessageDto) warnings!: FieldMessage[];
}

export class WorkflowVersionDto implements WorkflowVersion {
  @Whole({ min: 1 }) version!: number;
  @Nested(WorkflowDefinitionDto) definition!: WorkflowDefinition;
  @Nested(ActorDto) saved_by!: Actor;
  @Time() saved_at!: string;
}

export class WorkflowValidationDto implements WorkflowValidation {
  @Flag() valid!: boolean;
  @NestedList(FieldMessageDto) errors!: FieldMessage[];
  @NestedList(FieldMessageDto) warnings!: FieldMessage[];
  @OneOf(RISK_TIERS, { nullable: true, description: 'The highest tier that its steps need.' })
  risk_tier!: RiskTier | null;
}
