import type { DecimalString, FieldMessage, JsonObject, Timestamp } from './common.js';

export interface ManualTrigger {
  kind: 'manual';
}

export interface CronTrigger {
  kind: 'cron';
  expr: string;
  timezone?: string;
}

export interface EventTrigger {
  kind: 'event';
  event_name: string;
}

export interface OnceTrigger {
  kind: 'once';
  fire_at: Timestamp;
}

/** What can start an agent. */
export type Trigger = ManualTrigger | CronTrigger | EventTrigger | OnceTrigger;

/** Has exactly one of `above` and `below`, in the currency that `get_price` gives. */
export interface PriceWatcher {
  kind: 'price';
  symbol: string;
  above?: DecimalString;
  below?: DecimalString;
  cooldown_seconds?: number;
  poll_seconds?: number;
}

export const WALLET_DIRECTIONS = ['in', 'out', 'both'] as const;

export interface WalletWatcher {
  kind: 'wallet';
  chain: string;
  address: string;
  direction?: (typeof WALLET_DIRECTIONS)[number];
  /** An ERC-20 contract's address, `native`, or a symbol that Purser knows on that chain. */
  token?: string;
  /** In whole units. */
  min_quantity?: DecimalString;
}

export interface ContractEventWatcher {
  kind: 'contract_event';
  chain: string;
  address: string;
  /** A Solidity signature, such as `Transfer(address indexed from, address indexed to, uint256 value)`. */
  event: string;
  /** An argument's name, to the value that it must have. */
  where?: JsonObject;
}

export const TRADE_SIDES = ['buy', 'sell'] as const;

export interface PolymarketWatcher {
  kind: 'polymarket';
  trader: string;
  side?: (typeof TRADE_SIDES)[number];
  min_usd?: DecimalString;
}

export type WatcherTrigger = PriceWatcher | WalletWatcher | ContractEventWatcher | PolymarketWatcher;

/** What can start a workflow. */
export type WorkflowTrigger = Trigger | WatcherTrigger;

/** `inactive`: its owner is a draft, or archived. `paused`: it waits for a person. `done`: its one time has passed. */
export const TRIGGER_STATES = ['active', 'inactive', 'paused', 'done'] as const;
export type TriggerState = (typeof TRIGGER_STATES)[number];

export const TRIGGER_OUTCOMES = [
  'fired',
  'skipped',
  'missed',
  'dropped',
  'paused',
  'deactivated',
  'resumed',
  'stale',
  'recovered',
] as const;
export type TriggerOutcome = (typeof TRIGGER_OUTCOMES)[number];

export interface TriggerRecord {
  at: Timestamp;
  outcome: TriggerOutcome;
  reason: string | null;
  run_id: string | null;
  /** How many times it happened. The same skip or drop, several times in a row, is one record. */
  count: number;
}

/** A definition's trigger, as Purser holds it. */
export interface TriggerStatus {
  id: string;
  kind: Exclude<WorkflowTrigger['kind'], 'manual'>;
  agent_id: string | null;
  workflow_id: string | null;
  definition: WorkflowTrigger;
  state: TriggerState;
  /** Why it is not active, or why its watcher cannot read its source. */
  reason: string | null;
  /** For `cron` and `once`. */
  next_fire_at: Timestamp | null;
  last_fired_at: Timestamp | null;
  last_run_id: string | null;
  /** Events and matches that wait for the run before them to end. */
  queued: number;
  consecutive_failures: number;
  /** Set while a watcher's source has long given nothing usable. */
  stale_since: Timestamp | null;
  /** Newest first. */
  history: TriggerRecord[];
}

export interface TriggerPreviewInput {
  trigger: WorkflowTrigger;
}

export interface TriggerPreview {
  valid: boolean;
  /** Paths are within the trigger, such as `expr`. */
  errors: FieldMessage[];
  /** The next five times of a `cron`, the one time of a `once`, and none for the rest. */
  next_fire_times: Timestamp[];
}

export interface EventInput {
  event_name: string;
  payload?: JsonObject;
}

export const EVENT_OUTCOMES = ['queued', 'skipped', 'dropped'] as const;

export interface EventDelivery {
  trigger_id: string;
  outcome: (typeof EVENT_OUTCOMES)[number];
  reason: string | null;
}

export interface PublishedEvent {
  event_name: string;
  /** One for each trigger that listens for this name. */
  deliveries: EventDelivery[];
}
