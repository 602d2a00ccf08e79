import type { Actor, JsonObject, Timestamp } from './common.js';

export interface AuditEntry {
  seq: number;
  at: Timestamp;
  action: string;
  actor: Actor;
  run_id: string | null;
  /** The agent, tool, fund move or token that the action was about. */
  subject: string | null;
  details: JsonObject;
  prev_hash: string;
  hash: string;
}

export interface AuditVerification {
  ok: boolean;
  entries: number;
  /** The newest entry's hash. A copy kept elsewhere shows if the whole chain is ever rewritten. */
  head: string;
  /** The `seq` of the first entry that was changed or removed. */
  first_broken?: number;
  reason?: string;
}
