import type { FieldMessage } from '@purser/shared-types';

export interface Finding extends Required<FieldMessage> {
  /** An error stops a save. A warning does not, but one about something `not_configured` stops publishing. */
  severity: 'error' | 'warning';
}

export const NOT_CONFIGURED = 'not_configured';
export const UNCLEAR_ACCOUNT = 'unclear_account';

export function error(path: string, code: string, message: string): Finding {
  return { severity: 'error', path, code, message };
}

export function warning(path: string, code: string, message: string): Finding {
  return { severity: 'warning', path, code, message };
}
