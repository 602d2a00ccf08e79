export const FOUNDATION = [
  `CREATE TABLE jobs (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    subject text NOT NULL,
    run_at bigint NOT NULL,
    attempts integer NOT NULL
  )`,
  `CREATE INDEX jobs_due ON jobs (name, run_at)`,
  `CREATE INDEX jobs_by_subject ON jobs (subject)`,

  `CREATE TABLE stream_events (
    stream text NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    closes boolean NOT NULL,
    created_at bigint NOT NULL,
    PRIMARY KEY (stream, seq)
  )`,

  `CREATE TABLE api_tokens (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    role text NOT NULL,
    secret_hash text NOT NULL UNIQUE,
    created_at bigint NOT NULL,
    revoked_at bigint
  )`,
  `CREATE UNIQUE INDEX api_tokens_live_names ON api_tokens (name) WHERE revoked_at IS NULL`,

  `CREATE TABLE audit_entries (
    seq integer NOT NULL PRIMARY KEY,
    at bigint NOT NULL,
    action text NOT NULL,
    actor text NOT NULL,
    run_id text,
    subject text,
    details text NOT NULL,
    prev_hash text NOT NULL,
    hash text NOT NULL
  )`,
  `CREATE INDEX audit_entries_by_run ON audit_entries (run_id, seq)`,
  `CREATE TABLE audit_head (
    id integer NOT NULL PRIMARY KEY,
    seq integer NOT NULL,
    hash text NOT NULL
  )`,
  `INSERT INTO audit_head (id, seq, hash) VALUES (1, 0, '${'0'.repeat(64)}')`,

  `CREATE TABLE freeze_state (
    id integer NOT NULL PRIMARY KEY,
    frozen boolean NOT NULL,
    reason text,
    changed_by text,
    changed_at bigint
  )`,
  `INSERT INTO freeze_state (id, frozen) VALUES (1, FALSE)`,

  `CREATE TABLE agent_definitions (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    description text,
    system_prompt text NOT NULL,
    skill_ids text NOT NULL,
    tool_names text NOT NULL,
    tool_sets text NOT NULL,
    risk_tier_max integer NOT NULL,
    discovery_mode text NOT NULL,
    discovery_skill_pool text NOT NULL,
    triggers text NOT NULL,
    allow_autonomous_fund_moves boolean NOT NULL,
    notifications text NOT NULL,
    limits text NOT NULL,
    metadata text NOT NULL,
    version integer NOT NULL,
    source text NOT NULL,
    archived_at bigint,
    retired boolean NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
  )`,

  `CREATE TABLE runs (
    id text NOT NULL PRIMARY KEY,
    status text NOT NULL,
    agent_id text,
    workflow_id text,
    workflow_version integer,
    workflow_snapshot text NOT NULL,
    trigger_source text NOT NULL,
    trigger_id text,
    trigger_payload text,
    event_depth integer NOT NULL,
    test boolean NOT NULL,
    started_by text NOT NULL,
    input text,
    error text,
    requested_risk_tier integer NOT NULL,
    effective_risk_tier integer NOT NULL,
    idempotency_key text UNIQUE,
    lease_epoch integer NOT NULL,
    created_at bigint NOT NULL,
    finished_at bigint
  )`,
  `CREATE INDEX runs_by_status ON runs (status, id)`,
  `CREATE INDEX runs_by_workflow ON runs (workflow_id, id)`,

  `CREATE TABLE run_steps (
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    position integer NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    input text,
    output text,
    error text,
    started_at bigint NOT NULL,
    finished_at bigint,
    PRIMARY KEY (run_id, step_id)
  )`,

  `CREATE TABLE agent_turns (
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    agent_id text NOT NULL,
    agent_def_snapshot text NOT NULL,
    model text,
    effective_risk_tier integer NOT NULL,
    active_skills text NOT NULL,
    dropped_skills text NOT NULL,
    dropped_tools text NOT NULL,
    usage text NOT NULL,
    active_ms bigint NOT NULL,
    PRIMARY KEY (run_id, step_id)
  )`,
  `CREATE INDEX agent_turns_by_agent ON agent_turns (agent_id, run_id)`,

  `CREATE TABLE run_messages (
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    turn integer NOT NULL,
    role text NOT NULL,
    text text NOT NULL,
    provider_state text,
    created_at bigint NOT NULL,
    PRIMARY KEY (run_id, step_id, turn)
  )`,

  `CREATE TABLE tool_calls (
    id text NOT NULL PRIMARY KEY,
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    turn integer NOT NULL,
    provider_call_id text NOT NULL,
    tool text NOT NULL,
    arguments text NOT NULL,
    status text NOT NULL,
    result text,
    fund_move_id text,
    created_at bigint NOT NULL,
    finished_at bigint
  )`,
  `CREATE INDEX tool_calls_by_run ON tool_calls (run_id, id)`,

  // No foreign key to runs: the ledger outlives them.
  `CREATE TABLE fund_moves (
    id text NOT NULL PRIMARY KEY,
    run_id text NOT NULL,
    tool text NOT NULL,
    account text NOT NULL,
    status text NOT NULL,
    reason text,
    test boolean NOT NULL,
    unattended boolean NOT NULL,
    abandoned boolean NOT NULL,
    market_data text NOT NULL,
    intent text NOT NULL,
    position_check text,
    preview text NOT NULL,
    receipt text,
    confirmations text NOT NULL,
    superseded_by text,
    expires_at bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
  )`,
  `CREATE INDEX fund_moves_by_run ON fund_moves (run_id, id)`,
  `CREATE INDEX fund_moves_by_status ON fund_moves (status, id)`,
  `CREATE UNIQUE INDEX fund_moves_one_in_flight ON fund_moves (account)
    WHERE status IN ('submitting', 'submitted')`,

  `CREATE TABLE fund_move_legs (
    move_id text NOT NULL REFERENCES fund_moves (id),
    position integer NOT NULL,
    client_id text NOT NULL UNIQUE,
    payload text NOT NULL,
    expires_at bigint,
    receipt text,
    signed_at bigint NOT NULL,
    PRIMARY KEY (move_id, position)
  )`,

  `CREATE TABLE paper_balances (
    asset_id text NOT NULL PRIMARY KEY,
    asset text NOT NULL,
    base_units text NOT NULL
  )`,
  `INSERT INTO paper_balances (asset_id, asset, base_units) VALUES (
    'crypto:usd-coin',
    '{"id":"crypto:usd-coin","symbol":"USDC","name":"USDC","asset_class":"crypto","decimals":6}',
    '10000000000'
  )`,
  `CREATE TABLE paper_positions (
    asset_id text NOT NULL PRIMARY KEY,
    asset text NOT NULL,
    side text NOT NULL,
    leverage integer NOT NULL,
    quantity text NOT NULL,
    entry_price text NOT NULL,
    margin_usd text NOT NULL
  )`,
  `CREATE TABLE paper_orders (
    client_id text NOT NULL PRIMARY KEY,
    outcome text NOT NULL,
    created_at bigint NOT NULL
  )`,

  `CREATE TABLE simulated_prices (
    asset_id text NOT NULL PRIMARY KEY,
    price text NOT NULL
  )`,
];
