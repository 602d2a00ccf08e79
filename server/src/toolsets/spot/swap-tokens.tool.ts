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

export function swapTokensTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'swap_tokens',
    tier: 3,
    moves: 'swap',
    description: 'Proposes to swap a quantity of the asset "from" for the asset "to". A person confirms it.',
    parameters: z.strictObject({
      from: symbolParameter,
      to: symbolParameter,
      quantity: quantityOrAllParameter,
      account: accountParameter,
    }),
    async propose({ from, to, quantity, account: id }) {
      const account = accounts.choose('swap', id);
      const held = await findBalance(account, from);
      const sides = { from: held.asset, to: await account.resolve(to), exact: 'paid' } as const;
      return swapProposal(account, sides, quantity === 'all' ? held.quantity : quantity);
    },
  });
}
