import { z } from 'zod';
import { Decimal } from '../../../platform/money/index.js';
import type { PricePoint } from '../market-data.js';

const LATEST_TIME_MS = Date.UTC(9999, 0);
const MAX_LABEL_LENGTH = 80;

const decimal = z.number().transform((value) => new Decimal(value));

/** One bad figure reads as no figure, and does not spoil the rest of a reply. */
export const optionalFigure = decimal.optional().catch(undefined);
export const optionalPrice = decimal
  .refine((value) => value.gt(0))
  .optional()
  .catch(undefined);

export const epochMs = z.number().positive().max(LATEST_TIME_MS);
export const epochSeconds = z
  .number()
  .transform((seconds) => seconds * 1000)
  .pipe(epochMs);

/** Anyone can list a coin and name it, and the name goes into previews. */
export const label = z.string().transform((text) =>
  text
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim()
    .slice(0, MAX_LABEL_LENGTH)
    .toWellFormed(),
);

/** Oldest first, without the gaps. */
export function toPoints(rows: { time: number; price: Decimal | undefined }[]): PricePoint[] {
  return rows.flatMap(({ time, price }) => (price ? { time, price } : [])).sort((a, b) => a.time - b.time);
}
