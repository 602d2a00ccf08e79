import type { Timestamp } from './common.js';
import type { Role } from './tokens.js';

/** Has exactly one of the two. */
export interface SignInInput {
  token?: string;
  /** From a sign-in link. */
  code?: string;
}

/** A browser's stand-in for the token that it signed in with. */
export interface Session {
  /** The token's name. */
  name: string;
  role: Role;
  expires_at: Timestamp;
}

export interface SessionState {
  /** Null for a browser that is not signed in. */
  session: Session | null;
}

/** Signs one browser in, once, with the rights of the token that asked for it. */
export interface SignInLink {
  code: string;
  /** To put after the server's address. The code is in the fragment, which a browser never sends. */
  path: string;
  expires_at: Timestamp;
}
