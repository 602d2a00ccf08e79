/** An exact number in plain notation, such as `"1250.5"`. */
export type DecimalString = string;

/** ISO 8601 with an offset. */
export type Timestamp = string;

export type JsonObject = Record<string, unknown>;

export type RunInput = string | JsonObject;

/** 1 reads; 2 has effects but moves no funds; 3 trades spot; 4 is for manual runs only. */
export const RISK_TIERS = [1, 2, 3, 4] as const;
export type RiskTier = (typeof RISK_TIERS)[number];

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

/** Something to say about one field, such as `triggers[0].expr`. The path of a whole document is empty. */
export interface FieldMessage {
  path: string;
  /** Stable, for programs to match on. Everything that is said about a workflow has one. */
  code?: string;
  message: string;
}

/** The body of every error reply (RFC 9457). */
export interface Problem {
  title: string;
  status: number;
  code: string;
  detail: string;
  errors?: FieldMessage[];
  /** On a conflict over a run or a fund move: the status that stands. */
  current_status?: string;
}

export const ACTOR_KINDS = ['token', 'run', 'trigger', 'file', 'system', 'telegram'] as const;

/** Who did something: a token's holder, a run, a trigger, a definition file, Purser itself, or a Telegram user. */
export interface Actor {
  kind: (typeof ACTOR_KINDS)[number];
  id: string;
  name: string;
  /** Who holds the token, where that is not its name. */
  person?: string;
}

/** The same for all of one person's tokens and for their Telegram account. */
export function personOf({ name, person = name }: Pick<Actor, 'name' | 'person'>): string {
  return person.normalize('NFKC').toLowerCase();
}
