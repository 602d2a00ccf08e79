export const SESSIONS = [
  `CREATE TABLE token_stand_ins (
    id text NOT NULL PRIMARY KEY,
    kind text NOT NULL,
    secret_hash text NOT NULL UNIQUE,
    token_id text NOT NULL,
    admin_proof text,
    expires_at bigint NOT NULL
  )`,
  `CREATE INDEX token_stand_ins_by_token ON token_stand_ins (token_id, kind, id)`,
];
