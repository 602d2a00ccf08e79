import type { Portfolio, Status } from '@purser/shared-types';
import type { Command } from 'commander';
import { withApi } from '../connection/connect.js';
import { type JsonOption, printData, warn } from '../terminal/output.js';
import { portfolioView } from '../views/portfolio.js';
import { dataCommand } from './options.js';

export function addPortfolioCommand(program: Command): void {
  dataCommand(program, 'portfolio', "value every account's holdings and positions").action(showPortfolio);
}

async function showPortfolio(options: JsonOption): Promise<void> {
  const [portfolio, status] = await withApi((api) =>
    Promise.all([api.get<Portfolio>('/v1/portfolio'), api.get<Status>('/v1/status')]),
  );
  const watched = status.accounts.filter(({ kinds }) => kinds.length === 0).map(({ id }) => id);
  printData(portfolio, options, () => portfolioView(portfolio, watched));
  for (const { id, error } of portfolio.accounts) {
    if (error !== null) warn(`The account ${id} could not be read. ${error}`);
  }
  for (const { symbol, reason } of portfolio.unpriced) warn(`${symbol} has no price. ${reason}`);
}
