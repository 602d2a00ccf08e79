import { z } from 'zod';
import {
  accountParameter,
  defineTool,
  quantityOrAllParameter,
  symbolParameter,
  type Tool,
} from '../../catalog/tools/index.js';
import { type Accounts, findBalance } from '../../connectors/venues/index.js';
import { swapProposal } from './swap-proposal.js';

export function sellTokenTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'sell_token',
    tier: 3,
    moves: 'swap',
    description: 'Proposes to sell an asset that the account holds, for cash. A person confirms it.',
    parameters: z.strictObject({
      symbol: symbolParameter,
      quantity: quantityOrAllParameter,
      account: accountParameter,
    }),
    async propose({ symbol, quantity, account: id }) {
      const account = accounts.choose('swap', id);
      const held = await findBalance(account, symbol);
      const sides = { from: held.asset, to: account.cash, exact: 'paid' } as const;
      return swapProposal(account, sides, quantity === 'all' ? held.quantity : quantity);
    },
  });
}
