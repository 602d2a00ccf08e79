import { POSITION_SIDES } from '@purser/shared-types';
import { z } from 'zod';
import {
  accountParameter,
  defineTool,
  symbolParameter,
  type Tool,
  sizedOnce,
} from '../../catalog/tools/index.js';
import { type Accounts, computedPlaces, exactQuantity } from '../../connectors/venues/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { positiveDecimalSchema, roundDown } from '../../platform/money/index.js';

const MAX_LEVERAGE = 20;

export function openPerpsPositionTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'open_perps_position',
    tier: 4,
    moves: 'perps_open',
    description:
      'Proposes to open, or add to, a perpetual futures position. Give usd or quantity, not both. A person confirms it.',
    parameters: z
      .strictObject({
        symbol: symbolParameter,
        side: z.enum(POSITION_SIDES),
        usd: positiveDecimalSchema
          .optional()
          .describe('The notional size in dollars. The margin is this over the leverage.'),
        quantity: positiveDecimalSchema.optional().describe('The size in whole units, such as "0.5".'),
        leverage: z.int().min(1).max(MAX_LEVERAGE).default(1),
        account: accountParameter,
      })
      .transform(sizedOnce),
    async propose({ symbol, side, leverage, inUsd, amount, account: id }) {
      const account = accounts.choose('perps_open', id);
      const asset = await account.resolve(symbol);
      const units = inUsd
        ? roundDown(amount.div((await account.usdPrice(asset)).price), computedPlaces(asset))
        : amount;
      if (units.isZero()) {
        throw new PurserError(
          'invalid',
          'amount_too_small',
          `That is too little for any ${asset.symbol}. Use more.`,
        );
      }
      const quantity = exactQuantity(asset, units);
      return { account: account.id, intent: { kind: 'perps_open', asset, side, leverage, quantity } };
    },
  });
}
