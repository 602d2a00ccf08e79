import { z } from 'zod';
import {
  accountParameter,
  defineTool,
  quantityOrAllParameter,
  symbolParameter,
  type Tool,
} from '../../catalog/tools/index.js';
import { type Accounts, exactQuantity, findHeld } from '../../connectors/venues/index.js';

export function closePerpsPositionTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'close_perps_position',
    tier: 4,
    moves: 'perps_close',
    description:
      'Proposes to close a perpetual futures position, all of it unless a quantity is given. A person confirms it.',
    parameters: z.strictObject({
      symbol: symbolParameter,
      quantity: quantityOrAllParameter.optional(),
      account: accountParameter,
    }),
    async propose({ symbol, quantity: asked = 'all', account: id }) {
      const account = accounts.choose('perps_close', id);
      const { asset, side, quantity: open } = await findHeld(await account.positions(), symbol, account);
      const quantity = exactQuantity(asset, asked === 'all' ? open : asked);
      return { account: account.id, intent: { kind: 'perps_close', asset, side, quantity } };
    },
  });
}
