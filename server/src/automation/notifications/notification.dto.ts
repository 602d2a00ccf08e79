import {
  type MarkedRead,
  type MarkReadInput,
  type Notification,
  NOTIFICATION_KINDS,
  type NotificationKind,
  type NotificationPage,
  type UnreadCount,
} from '@purser/shared-types';
import { PageQuery } from '../../platform/http/index.js';
import { Flag, NestedList, OneOf, Text, TextList, Time, Whole } from '../../platform/validation/index.js';

const nullable = true;

export class NotificationQuery extends PageQuery {
  @Flag({ optional: true, description: 'Only those that are unread.' }) unread: boolean = false;
}

export class MarkReadInputDto implements MarkReadInput {
  @TextList({ optional: true, description: 'Left out, all of them.' }) ids?: string[];
}

class NotificationDto implements Notification {
  @Text() id!: string;
  @OneOf(NOTIFICATION_KINDS) kind!: NotificationKind;
  @Text() title!: string;
  @Text({ description: 'Plain text, which may come from a model.' }) body!: string;
  @Text({ nullable }) run_id!: string | null;
  @Text({ nullable }) agent_id!: string | null;
  @Text({ nullable }) workflow_id!: string | null;
  @Text({ nullable }) fund_move_id!: string | null;
  @Text({ nullable }) trigger_id!: string | null;
  @Flag() read!: boolean;
  @Time() created_at!: string;
}

export class UnreadCountDto implements UnreadCount {
  @Whole() unread!: number;
}

export class MarkedReadDto extends UnreadCountDto implements MarkedRead {
  @TextList({
    description: 'Those of the given ids that the history does not hold: wrong, cleared or too old.',
  })
  unknown_ids!: string[];
}

export class NotificationPageDto extends UnreadCountDto implements NotificationPage {
  @NestedList(NotificationDto) items!: Notification[];
  @Text({ nullable }) next_cursor!: string | null;
}
