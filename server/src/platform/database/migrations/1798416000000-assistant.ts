export const ASSISTANT = [
  `ALTER TABLE runs ADD COLUMN session_id text`,
  `ALTER TABLE runs ADD COLUMN parent_run_id text`,
  `CREATE INDEX runs_by_session ON runs (session_id, id) WHERE session_id IS NOT NULL`,
  `ALTER TABLE agent_turns ADD COLUMN earlier_runs text NOT NULL DEFAULT '[]'`,

  `CREATE TABLE chat_sessions (
    id text NOT NULL PRIMARY KEY,
    title text NOT NULL,
    started_by text NOT NULL,
    role text NOT NULL,
    last_turn_id text NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
  )`,
  `CREATE INDEX chat_sessions_by_activity ON chat_sessions (last_turn_id)`,

  `CREATE TABLE chat_turns (
    id text NOT NULL PRIMARY KEY,
    session_id text NOT NULL REFERENCES chat_sessions (id) ON DELETE CASCADE,
    kind text NOT NULL,
    message text NOT NULL,
    author text NOT NULL,
    role text NOT NULL,
    timezone text NOT NULL,
    move_id text,
    run_id text UNIQUE,
    created_at bigint NOT NULL
  )`,
  `CREATE INDEX chat_turns_by_session ON chat_turns (session_id, id)`,

  `CREATE TABLE proposals (
    id text NOT NULL PRIMARY KEY,
    kind text NOT NULL,
    status text NOT NULL,
    summary text NOT NULL,
    definition text NOT NULL,
    from_version integer,
    session_id text,
    run_id text,
    decided_by text,
    created_at bigint NOT NULL,
    decided_at bigint
  )`,
  `CREATE INDEX proposals_by_session ON proposals (session_id, id)`,

  `CREATE TABLE workflow_builds (
    id text NOT NULL PRIMARY KEY,
    thread_id text NOT NULL,
    workflow_id text,
    status text NOT NULL,
    message text NOT NULL,
    said text NOT NULL,
    timezone text NOT NULL,
    started_by text NOT NULL,
    session_id text,
    run_id text,
    call_id text UNIQUE,
    base text,
    failed_attempts text NOT NULL,
    cards text NOT NULL,
    changes text NOT NULL,
    reply text,
    from_version integer,
    version integer,
    proposal_id text,
    created_at bigint NOT NULL,
    finished_at bigint
  )`,
  `CREATE INDEX workflow_builds_by_workflow ON workflow_builds (workflow_id, id)`,
  `CREATE INDEX workflow_builds_by_thread ON workflow_builds (thread_id, id)`,
  `CREATE UNIQUE INDEX workflow_builds_one_at_a_time ON workflow_builds (workflow_id) WHERE status = 'building'`,
];
