import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The message that stands for a move. The nullable columns are empty until Telegram has taken it. */
@Entity('telegram_move_messages')
export class MoveMessageRow {
  @PrimaryColumn('text') move_id!: string;
  /** The bot and the chat that were configured when it was sent. */
  @Column('text', { nullable: true }) destination!: string | null;
  /** As Telegram numbers it, since the setting may be a name. */
  @Column('bigint', { nullable: true }) chat_id!: number | null;
  @Column('bigint', { nullable: true }) message_id!: number | null;
  @Column('text', { nullable: true }) shown_text!: string | null;
  /** In a row, since the last send or edit that worked. */
  @Column('integer') failures!: number;
}

/** Each bot numbers its own updates. */
@Entity('telegram_update_offsets')
export class UpdateOffsetRow {
  @PrimaryColumn('text') bot_id!: string;
  @Column('bigint') next_update_id!: number;
  @Column('bigint') updated_at!: number;
}
