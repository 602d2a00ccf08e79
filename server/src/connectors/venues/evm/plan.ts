import type { JsonObject } from '@purser/shared-types';
import { z } from 'zod';
import { NATIVE, replies } from '../../chain/index.js';

const { address } = replies;
const wei = z.string().regex(/^\d+$/);
const side = z.object({ address: z.union([z.literal(NATIVE), address]), decimals: z.int() });

const planSchema = z.object({
  chainId: z.int().nullable(),
  wallet: address,
  pay: side,
  swap: z
    .object({ receive: side, router: address, wrapped: address, tier: z.int(), maxPaid: z.string() })
    .nullable(),
  /** `maxFee` is the leg's share of `max_network_fee`. */
  legs: z.array(z.object({ step: z.enum(['reset', 'allow', 'swap', 'transfer']), maxFee: wei })),
});

/** With the intent and the bounds, it fixes every byte of each leg but its nonce, its fee and its deadline. */
export type Plan = z.output<typeof planSchema>;
export type Route = Omit<Plan, 'legs'>;
export type SwapRoute = NonNullable<Plan['swap']>;
export type Step = Plan['legs'][number]['step'];

export function readPlan(stored: JsonObject | null): Plan {
  return planSchema.parse(stored);
}

export function legOf({ legs }: Plan, position: number): Plan['legs'][number] {
  const leg = legs[position];
  if (leg) return leg;
  throw new Error(`The plan has no leg ${position}.`);
}

export function sideOf({ address, decimals }: Plan['pay']): Plan['pay'] {
  return { address, decimals };
}
