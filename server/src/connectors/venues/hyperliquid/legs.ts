import { createHash } from 'node:crypto';
import type { JsonObject } from '@purser/shared-types';
import { z } from 'zod';
import { Decimal } from '../../../platform/money/index.js';
import { buysContracts } from '../bounds.js';
import type { ClosePerpsIntent, OpenPerpsIntent, TransferIntent } from '../intent.js';
import type { LegOrder } from '../sending.js';
import { type OrderPlan, orderPlan } from './plan.js';
import { onTick } from './pricing.js';

export interface PerpsLeg {
  kind: 'leverage' | 'order';
  intent: OpenPerpsIntent | ClosePerpsIntent;
  plan: OrderPlan;
  limit: Decimal;
  /** The order's client id, in Hyperliquid's form. */
  cloid: string;
}

export type Leg = PerpsLeg | { kind: 'withdrawal'; intent: TransferIntent };

const envelope = z.object({ nonce: z.int(), expiresAfter: z.int().default(Infinity) });

/** Which of Hyperliquid's actions a leg of a move is. */
export function legOf({ intent, bounds, position, clientId, ...order }: LegOrder): Leg {
  if (intent.kind === 'withdrawal') return { kind: 'withdrawal', intent };
  if ((intent.kind !== 'perps_open' && intent.kind !== 'perps_close') || bounds.limit_price === null)
    throw new Error(`Hyperliquid did not quote this ${intent.kind}.`);
  const plan = orderPlan.parse(order.plan);
  return {
    kind: plan.sets_leverage && position === 0 ? 'leverage' : 'order',
    intent,
    plan,
    limit: new Decimal(bounds.limit_price),
    cloid: `0x${createHash('sha256').update(clientId).digest('hex').slice(0, 32)}`,
  };
}

/** The order of the keys is part of what is signed. */
export function actionOf({ kind, intent, plan, limit, cloid }: PerpsLeg): JsonObject {
  if (kind === 'leverage')
    return { type: 'updateLeverage', asset: plan.asset_index, isCross: false, leverage: plan.leverage };
  const buys = buysContracts(intent);
  const order = {
    a: plan.asset_index,
    b: buys,
    p: onTick(limit, intent.asset, buys).toString(),
    s: intent.quantity,
    r: intent.kind === 'perps_close',
    t: { limit: { tif: 'Ioc' } },
    c: cloid,
  };
  return { type: 'order', orders: [order], grouping: 'na' };
}

export function envelopeOf(payload: string): z.output<typeof envelope> {
  return envelope.parse(JSON.parse(payload));
}
