import type { AuditVerification } from '@purser/shared-types';
import { count } from '../terminal/layout.js';

export function verificationView({ ok, entries, head, first_broken, reason }: AuditVerification): string {
  if (ok) return `The audit chain is intact: ${count(entries, 'entry', 'entries')}, head ${head}.`;
  return `The audit chain is broken at entry ${first_broken ?? 'unknown'}. ${reason ?? ''}`.trim();
}
