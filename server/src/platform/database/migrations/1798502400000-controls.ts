export const CONTROLS = [
  `CREATE TABLE safety_policy (
    id integer NOT NULL PRIMARY KEY,
    policy text NOT NULL
  )`,
  `INSERT INTO safety_policy (id, policy) VALUES (1, '{}')`,

  `CREATE TABLE address_book (
    id text NOT NULL PRIMARY KEY,
    label text NOT NULL,
    chain text NOT NULL,
    address text NOT NULL,
    created_by text NOT NULL,
    created_at bigint NOT NULL,
    UNIQUE (chain, address)
  )`,

  `ALTER TABLE api_tokens ADD COLUMN person text`,

  `ALTER TABLE fund_moves ADD COLUMN live boolean NOT NULL DEFAULT false`,
  `ALTER TABLE fund_moves ADD COLUMN agent_id text`,
  `ALTER TABLE fund_moves ADD COLUMN workflow_id text`,
  `ALTER TABLE fund_moves ADD COLUMN starter text`,
  `ALTER TABLE fund_moves ADD COLUMN plan text`,
  `ALTER TABLE fund_moves ADD COLUMN counted_usd text`,
  `ALTER TABLE fund_moves ADD COLUMN confirmations_required integer NOT NULL DEFAULT 1`,
  `ALTER TABLE fund_moves ADD COLUMN barred_person text`,
  `ALTER TABLE fund_moves ADD COLUMN submissions text NOT NULL DEFAULT '[]'`,
  `UPDATE fund_moves SET
    agent_id = (SELECT agent_id FROM runs WHERE runs.id = fund_moves.run_id),
    workflow_id = (SELECT workflow_id FROM runs WHERE runs.id = fund_moves.run_id),
    starter = (SELECT started_by FROM runs WHERE runs.id = fund_moves.run_id)`,
  `CREATE INDEX fund_moves_by_time ON fund_moves (status, updated_at)`,

  `ALTER TABLE fund_move_legs ADD COLUMN nonce_scope text`,
  `ALTER TABLE fund_move_legs ADD COLUMN nonce bigint`,
  `ALTER TABLE fund_move_legs ADD COLUMN seen text`,
  `ALTER TABLE fund_move_legs ADD COLUMN cancellations text NOT NULL DEFAULT '[]'`,
  `CREATE UNIQUE INDEX fund_move_legs_one_per_nonce ON fund_move_legs (nonce_scope, nonce)`,
];
