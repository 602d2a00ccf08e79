import type { JsonObject } from '@purser/shared-types';
import type { ErrandTool, Request } from './request.js';

/** The built-in skill that brings each tool. */
const SKILL_OF_TOOL = {
  get_price: 'analysis.market_overview',
  get_price_history: 'analysis.market_overview',
  get_trending: 'analysis.market_overview',
  get_news: 'research.knowledge_base',
  get_portfolio_snapshot: 'purser.core',
  buy_token: 'market.spot',
  sell_token: 'market.spot',
  swap_tokens: 'market.spot',
} as const;
export type KnownTool = keyof typeof SKILL_OF_TOOL | ErrandTool;

export function skillsOf(tool: KnownTool): string[] {
  return Object.entries(SKILL_OF_TOOL).flatMap(([name, skill]) => (name === tool ? skill : []));
}

export interface PlannedCall {
  tool: KnownTool;
  args: JsonObject;
}

export const HISTORY_DAYS = 7;
export const MAX_SYMBOLS = 10;
const BRIEF_SYMBOLS = ['BTC', 'ETH'];
const HEADLINES = 5;

export function planCalls(request: Request): PlannedCall[] {
  switch (request.kind) {
    case 'price':
      return request.symbols.slice(0, MAX_SYMBOLS).map((symbol) => ({ tool: 'get_price', args: { symbol } }));
    case 'portfolio':
      return [{ tool: 'get_portfolio_snapshot', args: {} }];
    case 'trade':
    case 'errand':
      return [{ tool: request.tool, args: request.args }];
    case 'brief':
      return [
        ...(request.symbols.length > 0 ? request.symbols : BRIEF_SYMBOLS).flatMap((symbol): PlannedCall[] => [
          { tool: 'get_price', args: { symbol } },
          { tool: 'get_price_history', args: { symbol, days: HISTORY_DAYS } },
        ]),
        { tool: 'get_trending', args: {} },
        { tool: 'get_news', args: { limit: HEADLINES } },
      ];
    case 'unclear_reminder':
    case 'unclear_price':
    case 'unclear_trade':
    case 'unsupported':
      return [];
  }
}
