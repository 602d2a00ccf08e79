import type { AuditEntry } from '@purser/shared-types';
import { LIMIT_FIELDS, LIMITS } from '@/safety/limits';

const WORDS = new Map([
  ['safety.frozen', 'Froze all fund moves'],
  ['safety.unfrozen', 'Allowed fund moves again'],
  ['safety.policy_changed', 'Changed the limits'],
  ['safety.address_added', 'Added to the address book'],
  ['safety.address_removed', 'Removed from the address book'],
  ['fund_move.confirmed_in_part', 'Confirmed, with more approvers needed'],
  ['fund_move.decision_denied', 'A decision was refused'],
  ['fund_move.cancellation_signed', 'Signed a cancellation of the transaction'],
  ['fund_move.progressed', 'News from the venue'],
]);

/** For an action whose name does not say enough. In a log that was tampered with, the details can be any JSON. */
export function wordEntry({ action, details }: AuditEntry): string | undefined {
  const words = WORDS.get(action);
  if (words === undefined) return undefined;
  const about =
    action === 'safety.policy_changed'
      ? changedLimits(read(details, 'before'), read(details, 'after'))
      : ['label', 'chain', 'address', 'reason']
          .map((key) => read(details, key))
          .filter((value) => typeof value === 'string')
          .join(', ');
  return about === '' ? words : `${words}: ${about}`;
}

function changedLimits(before: unknown, after: unknown): string {
  const spell = (policy: unknown, field: string): string =>
    JSON.stringify(read(policy, field) ?? 'none').replaceAll('"', '');
  const differs = (field: string): boolean => spell(before, field) !== spell(after, field);
  return [
    ...LIMIT_FIELDS.filter(differs).map(
      (field) => `${LIMITS[field].name} from ${spell(before, field)} to ${spell(after, field)}`,
    ),
    ...(differs('definition_caps') ? ['Caps for one agent or workflow'] : []),
  ].join('; ');
}

function read(json: unknown, key: string): unknown {
  return (json as Record<string, unknown> | null | undefined)?.[key];
}
