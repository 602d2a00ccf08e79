import type { Timestamp } from './common.js';

/** In rising order: each role may do all that the ones before it may. */
export const ROLES = ['viewer', 'runner', 'approver', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface TokenInput {
  name: string;
  role: Role;
  /** Who holds it. One person's tokens count as one confirmation. The default is `name`. */
  person?: string;
}

export interface Token extends TokenInput {
  id: string;
  person: string;
  created_at: Timestamp;
  revoked_at: Timestamp | null;
}

export interface CreatedToken extends Token {
  /** The secret. It is shown this once. */
  token: string;
}
