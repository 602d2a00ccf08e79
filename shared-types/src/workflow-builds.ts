import type { Actor, FieldMessage, JsonObject, Timestamp } from './common.js';
import type { SavedWorkflow } from './workflows.js';

export const MAX_BUILD_ATTEMPTS = 3;

export interface GenerateWorkflowInput {
  prompt: string;
  /** The id of the build whose question this answers. */
  reply_to?: string;
  /** The person's, for schedules. The default is UTC. */
  timezone?: string;
}

export interface RefineWorkflowInput {
  message: string;
  timezone?: string;
}

export interface RevertWorkflowInput {
  version: number;
  /** Needed if that version allows autonomous fund moves, and the present one does not. */
  confirm_autonomous_fund_moves?: boolean;
}

export const CARD_ACTIONS = ['add', 'update', 'remove'] as const;
export const CARD_SUBJECTS = ['step', 'trigger', 'settings'] as const;

/** One piece of a draft. It is a preview of what a model wrote, so no field of `value` can be relied on. */
export interface BuildCard {
  action: (typeof CARD_ACTIONS)[number];
  subject: (typeof CARD_SUBJECTS)[number];
  /** The step or trigger as it would be, or as it was before its removal; or the settings that change. */
  value: JsonObject;
}

/** One difference between two versions. `path` is `steps.ID`, `steps` for their order, or another field of the workflow. */
export interface WorkflowChange {
  path: string;
  /** Null for what is new. */
  before: unknown;
  /** Null for what is gone. */
  after: unknown;
}

export interface FailedAttempt {
  attempt: number;
  /** The model's reply, as it wrote it. */
  draft: string;
  errors: FieldMessage[];
}

export const BUILD_STATUSES = ['building', 'committed', 'asked', 'rolled_back'] as const;
export type BuildStatus = (typeof BUILD_STATUSES)[number];

/** One request to write or change a workflow, and what came of it. */
export interface WorkflowBuild {
  id: string;
  /** Null until a new workflow is saved. */
  workflow_id: string | null;
  status: BuildStatus;
  message: string;
  started_by: Actor;
  failed_attempts: FailedAttempt[];
  /** Those of the attempt that was committed. */
  cards: BuildCard[];
  /** Worked out from the two definitions, whatever the model says. Empty for a new workflow. */
  changes: WorkflowChange[];
  /** The question, the reason for a rollback, or a note on what was saved. */
  reply: string | null;
  /** The version that a refine began from. */
  from_version: number | null;
  /** The version that was committed. */
  version: number | null;
  /** What is left for a person to accept. */
  proposal_id: string | null;
  created_at: Timestamp;
  finished_at: Timestamp | null;
}

/** Each event's JSON `data`, apart from the `build_id` that all of them carry. */
export interface BuildEventData {
  'workflow.started': { workflow_id: string | null };
  /** After a restart it comes again with the same number, and that attempt starts over. */
  'workflow.attempt': { attempt: number; max_attempts: number };
  /** Replaces the earlier patch with its `attempt` and `index`. `raw` is the JSON so far, until there is a `card`. */
  'workflow.patch': { attempt: number; index: number; raw: string | null; card: BuildCard | null };
  'workflow.attempt_failed': FailedAttempt;
  'workflow.saving': { attempt: number };
  'workflow.commit': Pick<WorkflowBuild, 'cards' | 'changes' | 'reply' | 'proposal_id'> & {
    attempt: number;
    workflow: SavedWorkflow;
  };
  'workflow.rollback': { reason: string; errors: FieldMessage[] };
  'assistant.message': { text: string; proposal_id: string | null };
}

export type BuildEventType = keyof BuildEventData;

export type BuildEvent = {
  [Type in BuildEventType]: { id: number; type: Type; data: BuildEventData[Type] & { build_id: string } };
}[BuildEventType];

export const TERMINAL_BUILD_EVENTS: readonly BuildEventType[] = [
  'workflow.commit',
  'workflow.rollback',
  'assistant.message',
];
