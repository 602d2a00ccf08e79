import {
  EVENT_OUTCOMES,
  type EventDelivery,
  type EventInput,
  type FieldMessage,
  type JsonObject,
  type PublishedEvent,
  TRIGGER_OUTCOMES,
  TRIGGER_STATES,
  type TriggerOutcome,
  type TriggerPreview,
  type TriggerPreviewInput,
  type TriggerRecord,
  type TriggerState,
  type TriggerStatus,
  type WorkflowTrigger,
} from '@purser/shared-types';
import { WORKFLOW_TRIGGER_DTOS } from '../../catalog/definitions/index.js';
import { FieldMessageDto, PageQuery } from '../../platform/http/index.js';
import {
  Flag,
  FreeObject,
  NestedList,
  OneOf,
  Text,
  TextList,
  Time,
  Whole,
} from '../../platform/validation/index.js';

const optional = true;
const nullable = true;

export class TriggerQuery extends PageQuery {
  @Text({ optional, maxLength: 200 }) agent_id?: string;
  @Text({ optional, maxLength: 200 }) workflow_id?: string;
  @OneOf(TRIGGER_STATES, { optional }) state?: TriggerState;
}

class TriggerRecordDto implements TriggerRecord {
  @Time() at!: string;
  @OneOf(TRIGGER_OUTCOMES) outcome!: TriggerOutcome;
  @Text({ nullable }) reason!: string | null;
  @Text({ nullable }) run_id!: string | null;
  @Whole({ description: 'The same outcome, several times in a row, is one record.' }) count!: number;
}

export class TriggerStatusDto implements TriggerStatus {
  @Text() id!: string;
  @OneOf(Object.keys(WORKFLOW_TRIGGER_DTOS).filter((kind) => kind !== 'manual')) kind!: TriggerStatus['kind'];
  @Text({ nullable }) agent_id!: string | null;
  @Text({ nullable }) workflow_id!: string | null;
  @FreeObject({ description: 'As its agent or workflow has it.' }) definition!: WorkflowTrigger;
  @OneOf(TRIGGER_STATES) state!: TriggerState;
  @Text({ nullable, description: 'Why it is not active, or why its watcher cannot read its source.' })
  reason!: string | null;
  @Time({ nullable }) next_fire_at!: string | null;
  @Time({ nullable }) last_fired_at!: string | null;
  @Text({ nullable }) last_run_id!: string | null;
  @Whole({ description: 'Events and matches that wait for the run before them to end.' }) queued!: number;
  @Whole() consecutive_failures!: number;
  @Time({ nullable }) stale_since!: string | null;
  @NestedList(TriggerRecordDto, { description: 'Newest first.' }) history!: TriggerRecord[];
}

export class TriggerPreviewInputDto implements TriggerPreviewInput {
  @FreeObject({ description: 'A trigger of any kind.', example: { kind: 'cron', expr: '0 8 * * 1-5' } })
  trigger!: WorkflowTrigger;
}

export class TriggerPreviewDto implements TriggerPreview {
  @Flag() valid!: boolean;
  @NestedList(FieldMessageDto, { description: 'Paths are within the trigger, such as `expr`.' })
  errors!: FieldMessage[];
  @TextList({ description: 'The next five times of a `cron`, or the one time of a `once`.' })
  next_fire_times!: string[];
}

export class EventInputDto implements EventInput {
  @Text({ maxLength: 200 }) event_name!: string;
  @FreeObject({ optional, description: 'What the runs that it starts read as `trigger`.' })
  payload?: JsonObject;
}

class EventDeliveryDto implements EventDelivery {
  @Text() trigger_id!: string;
  @OneOf(EVENT_OUTCOMES) outcome!: EventDelivery['outcome'];
  @Text({ nullable }) reason!: string | null;
}

export class PublishedEventDto implements PublishedEvent {
  @Text() event_name!: string;
  @NestedList(EventDeliveryDto, { description: 'One for each trigger that listens for this name.' })
  deliveries!: EventDelivery[];
}
