export const TELEGRAM_APPROVALS = [
  `CREATE TABLE telegram_move_messages (
    move_id text NOT NULL PRIMARY KEY REFERENCES fund_moves (id),
    destination text,
    chat_id bigint,
    message_id bigint,
    shown_text text,
    failures integer NOT NULL
  )`,

  `CREATE TABLE telegram_update_offsets (
    bot_id text NOT NULL PRIMARY KEY,
    next_update_id bigint NOT NULL,
    updated_at bigint NOT NULL
  )`,
];
