import {
  type Actor,
  CHAT_STATES,
  CHAT_TURN_KINDS,
  type ChatInput,
  type ChatReply,
  type ChatSession,
  type ChatState,
  type ChatTurn,
  type ChatTurnKind,
  type FundMove,
  MAX_CHAT_MESSAGE_CHARACTERS,
  type ModelTurn,
  type Run,
  RUN_STATUSES,
  type RunError,
  type RunStatus,
  type ToolCall,
} from '@purser/shared-types';
import { TimeZone } from '../../catalog/definitions/index.js';
import { RunDto, RunErrorDto, ToolCallDto } from '../../engine/runs/index.js';
import { ActorDto } from '../../platform/auth/index.js';
import { Nested, NestedList, OneOf, Text, Time, Whole } from '../../platform/validation/index.js';
import { FundMoveDto } from '../../safety/fund-confirm/index.js';

const optional = true;
const nullable = true;

export class ChatInputDto implements ChatInput {
  @Text({ maxLength: MAX_CHAT_MESSAGE_CHARACTERS }) message!: string;
  @Text({ optional, maxLength: 200, description: 'Left out, a new session starts.' }) session_id?: string;

  @Text({
    optional,
    maxLength: 200,
    description: 'The fund move that the person was last shown. A "yes" or "no" decides this one, or none.',
  })
  move_id?: string;

  @TimeZone() timezone?: string;
}

export class ChatQuery {
  @Whole({ optional, max: 3600, description: 'The most seconds to wait for the turn. The default is 3600.' })
  wait: number = 3600;
}

export class RenameSessionInputDto {
  @Text({ maxLength: 200 }) title!: string;
}

export class ChatReplyDto implements ChatReply {
  @Text() session_id!: string;
  @Nested(RunDto) run!: Run;
  @Nested(FundMoveDto, { nullable }) pending_move!: FundMove | null;
  @Text({ nullable, description: 'What Purser itself has to say, such as why a "yes" decided nothing.' })
  notice!: string | null;
}

export class ChatSessionDto implements ChatSession {
  @Text() id!: string;
  @Text() title!: string;
  @Nested(ActorDto) started_by!: Actor;
  @OneOf(CHAT_STATES) state!: ChatState;
  @Nested(FundMoveDto, { nullable }) pending_move!: FundMove | null;
  @Time() created_at!: string;
  @Time() updated_at!: string;
}

class ModelTurnDto implements ModelTurn {
  @Whole() turn!: number;
  @Text() text!: string;
  @NestedList(ToolCallDto) tool_calls!: ToolCall[];
  @Time() created_at!: string;
}

export class ChatTurnDto implements ChatTurn {
  @Text() id!: string;
  @OneOf(CHAT_TURN_KINDS) kind!: ChatTurnKind;
  @Text() message!: string;
  @Nested(ActorDto) author!: Actor;
  @Text({ nullable, description: 'The move that it decided, or asked about.' }) move_id!: string | null;
  @Text({ nullable, description: 'Null for a decision, which starts no run.' }) run_id!: string | null;
  @OneOf(RUN_STATUSES) status!: RunStatus;
  @Nested(RunErrorDto, { nullable }) error!: RunError | null;
  @NestedList(ModelTurnDto) replies!: ModelTurn[];
  @NestedList(FundMoveDto) fund_moves!: FundMove[];
  @Time() created_at!: string;
}
