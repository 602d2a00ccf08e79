import type { Portfolio } from '@purser/shared-types';
import type { Command } from 'commander';
import { withApi } from '../connection/connect.js';
import { type JsonOption, printData, warn } from '../terminal/output.js';
import { portfolioView } from '../views/portfolio.js';
import { dataCommand } from './options.js';

export function addPortfolioCommand(program: Command): void {
  dataCommand(program, 'portfolio', "value every account's holdings and positions").action(showPortfolio);
}

async function showPortfolio(options: JsonOption): Promise<void> {
  const portfolio = await withApi((api) => api.get<Portfolio>('/v1/portfolio'));
  printData(portfolio, options, portfolioView);
  for (const { symbol, reason } of portfolio.unpriced) warn(`${symbol} has no price. ${reason}`);
}
