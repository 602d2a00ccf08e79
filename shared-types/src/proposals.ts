import type { AgentDefinition } from './agents.js';
import type { Actor, Timestamp } from './common.js';
import type { WorkflowDefinition } from './workflows.js';

/**
 * What accepting does. `agent`: saves an agent, which arms its triggers. `reminder`: saves a workflow of one message,
 * and publishes it. `workflow_opt_in`: saves a new version of a workflow that lets its triggers propose spot trades.
 */
export const PROPOSAL_KINDS = ['agent', 'reminder', 'workflow_opt_in'] as const;
export type ProposalKind = (typeof PROPOSAL_KINDS)[number];

export const PROPOSAL_STATUSES = ['pending', 'accepted', 'dismissed'] as const;
export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];

export type Proposed =
  | { kind: 'agent'; definition: AgentDefinition }
  | { kind: 'reminder' | 'workflow_opt_in'; definition: WorkflowDefinition };

/** Something that a model would like to have saved. It does nothing until an admin accepts it. */
export type Proposal = Proposed & {
  id: string;
  status: ProposalStatus;
  /** One sentence, worded by Purser. */
  summary: string;
  /** For a change: the version that it was made from. It cannot be accepted on any other. */
  from_version: number | null;
  session_id: string | null;
  run_id: string | null;
  decided_by: Actor | null;
  created_at: Timestamp;
  decided_at: Timestamp | null;
};

export interface AcceptProposalInput {
  /** Must be true to accept a `workflow_opt_in`. */
  confirm_autonomous_fund_moves?: boolean;
}
