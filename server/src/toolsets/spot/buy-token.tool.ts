import { z } from 'zod';
import {
  accountParameter,
  defineTool,
  symbolParameter,
  type Tool,
  sizedOnce,
} from '../../catalog/tools/index.js';
import type { Accounts } from '../../connectors/venues/index.js';
import { positiveDecimalSchema } from '../../platform/money/index.js';
import { swapProposal } from './swap-proposal.js';

export function buyTokenTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'buy_token',
    tier: 3,
    moves: 'swap',
    description:
      "Proposes to buy an asset with the account's cash. Give usd or quantity, not both. A person confirms it.",
    parameters: z
      .strictObject({
        symbol: symbolParameter,
        usd: positiveDecimalSchema.optional().describe('Dollars to spend, fees included.'),
        quantity: positiveDecimalSchema.optional().describe('Whole units to receive, such as "0.5".'),
        account: accountParameter,
      })
      .transform(sizedOnce),
    async propose({ symbol, inUsd, amount, account: id }) {
      const account = accounts.choose('swap', id);
      const to = await account.resolve(symbol);
      return swapProposal(account, { from: account.cash, to, exact: inUsd ? 'paid' : 'received' }, amount);
    },
  });
}
