import type { JsonObject } from '@purser/shared-types';

export type TradeTool = 'buy_token' | 'sell_token' | 'swap_tokens';

/** What a message asks for. */
export type Request =
  | { kind: 'price'; symbols: string[] }
  | { kind: 'portfolio' }
  | { kind: 'brief'; symbols: string[] }
  | { kind: 'trade'; tool: TradeTool; args: JsonObject }
  | { kind: 'unclear_price' }
  | { kind: 'unclear_trade' }
  | { kind: 'unsupported' };
