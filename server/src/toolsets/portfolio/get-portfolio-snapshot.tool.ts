import { z } from 'zod';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { Accounts } from '../../connectors/venues/index.js';
import { valuePortfolio } from './value-portfolio.js';

export function getPortfolioSnapshotTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'get_portfolio_snapshot',
    tier: 1,
    description: "Every account's holdings and open positions, with their value in US dollars.",
    parameters: z.strictObject({}),
    run: () => valuePortfolio(accounts.all),
  });
}
