import { z } from 'zod';

/** Every plan names the account that was previewed, since the settings can change while a move is open. */
export const accountPlan = z.object({ user: z.string() });

/** What signing an order and writing its receipt need, beyond the intent and the bounds. */
export const orderPlan = z.object({
  asset_index: z.int(),
  /** Whether a leg that sets the leverage comes before the order. */
  sets_leverage: z.boolean(),
  leverage: z.int(),
  /** For a close: the margin behind the quantity that is closed. */
  margin_usd: z.string(),
});
export type OrderPlan = z.output<typeof orderPlan>;
