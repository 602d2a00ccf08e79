import { PurserError } from '../errors/index.js';
import { NAME, type TextOptions } from '../validation/index.js';
import type { ApprovalSettings, TelegramSettings } from './settings.js';

const APPROVER = /^([1-9]\d{0,15})\s*:\s*([^:]+)$/;

export const APPROVERS_FORMAT: TextOptions = { optional: true, check: faultOfApprovers };

export function approvalSettings(
  list: string | undefined,
  telegram: TelegramSettings | undefined,
): ApprovalSettings | undefined {
  if (list === undefined) return undefined;
  if (telegram) return { telegram, approvers: new Map(readApprovers(list)) };
  const message = 'TELEGRAM_APPROVERS: Needs TELEGRAM_BOT_TOKEN and TELEGRAM_CHAT_ID. Set both, or unset it.';
  throw new PurserError('invalid', 'invalid', message);
}

/** An item that is malformed has an empty id. */
function readApprovers(list: string): [id: string, person: string][] {
  return list.split(',').map((item) => {
    const [, id = '', person = ''] = APPROVER.exec(item.trim()) ?? [];
    return [id, person];
  });
}

function faultOfApprovers(list: string): string | undefined {
  const seen = new Set<string>();
  for (const [index, [id, person]] of readApprovers(list).entries()) {
    if (id === '' || person.length > (NAME.maxLength ?? Infinity) || NAME.check?.(person)) {
      return `Must be pairs of a numeric user id and a name, as in 123456:alice,789012:bob. Item ${index + 1} is not.`;
    }
    if (seen.has(id)) return `Must list each user id once. Item ${index + 1} repeats one.`;
    seen.add(id);
  }
  return undefined;
}
