import type { BotFailure } from '../../connectors/messaging/index.js';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../platform/clock/index.js';

/** The wait after a failure that followed `earlier` others: it doubles up to a minute, or is what Telegram asks. */
export function backOffMs({ waitMs = 0 }: Pick<BotFailure, 'waitMs'>, earlier: number): number {
  return Math.max(Math.min(2 ** earlier * SECOND_MS, MINUTE_MS), Math.min(waitMs, HOUR_MS));
}
