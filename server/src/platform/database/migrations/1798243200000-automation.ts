export const AUTOMATION = [
  `CREATE TABLE workflow_definitions (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    description text,
    steps text NOT NULL,
    triggers text NOT NULL,
    notifications text NOT NULL,
    allow_autonomous_fund_moves boolean NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    archived_at bigint,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
  )`,
  `CREATE TABLE workflow_versions (
    workflow_id text NOT NULL REFERENCES workflow_definitions (id),
    version integer NOT NULL,
    definition text NOT NULL,
    saved_by text NOT NULL,
    saved_at bigint NOT NULL,
    PRIMARY KEY (workflow_id, version)
  )`,

  `CREATE TABLE triggers (
    id text NOT NULL PRIMARY KEY,
    owner_kind text NOT NULL,
    owner_id text NOT NULL,
    owner_name text NOT NULL,
    fingerprint text NOT NULL,
    definition text NOT NULL,
    state text NOT NULL,
    reason text,
    epoch integer NOT NULL,
    next_fire_at bigint,
    last_fired_at bigint,
    last_run_id text,
    failures integer NOT NULL,
    skips integer NOT NULL,
    watch_cursor text,
    failing_since bigint,
    stale_since bigint,
    UNIQUE (owner_kind, owner_id, fingerprint)
  )`,
  `CREATE INDEX triggers_by_fingerprint ON triggers (fingerprint)`,
  `CREATE TABLE trigger_records (
    trigger_id text NOT NULL REFERENCES triggers (id) ON DELETE CASCADE,
    seq integer NOT NULL,
    at bigint NOT NULL,
    outcome text NOT NULL,
    reason text,
    run_id text,
    count integer NOT NULL,
    PRIMARY KEY (trigger_id, seq)
  )`,
  `CREATE TABLE trigger_queue (
    trigger_id text NOT NULL REFERENCES triggers (id) ON DELETE CASCADE,
    seq integer NOT NULL,
    payload text NOT NULL,
    event_depth integer NOT NULL,
    ceiling integer,
    PRIMARY KEY (trigger_id, seq)
  )`,

  `CREATE TABLE notifications (
    id text NOT NULL PRIMARY KEY,
    kind text NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    run_id text,
    agent_id text,
    workflow_id text,
    fund_move_id text,
    trigger_id text,
    read_at bigint,
    created_at bigint NOT NULL
  )`,
  `CREATE TABLE notification_sends (
    id text NOT NULL PRIMARY KEY,
    channel text NOT NULL,
    subject text NOT NULL,
    text text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL
  )`,
];
