import { Decimal } from '../../../platform/money/index.js';
import type { Request, TradeTool } from './request.js';
import { ASSET_WORD, toSymbol } from './symbols.js';

const OPENING =
  /^(?:(?:hi|hey|hello|ok|okay|please|pls|now|just|then|(?:can|could|would|will) you|i want to|i(?:'d| would) like to|let'?s|go ahead and)[,!]? )+/i;
const CLOSING =
  /(?:,? (?:please|pls|(?:right )?now|for me|thanks|thank you|at (?:the )?market(?: price)?))+$/i;

const ACCOUNT = /,? (?:on|in|from|with|using) (?:the|my) ([\w-]+) account\b/i;

/** A comma counts only between groups of three: "0,5" and "1,50" mean different things in different countries. */
export const NUMBER = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)k?`;
const DOLLARS = '(?:usd|(?:us )?dollars?|bucks)';
const USD = String.raw`(?<usd>\$ ?${NUMBER}(?: ${DOLLARS})?|${NUMBER} ?(?:\$|${DOLLARS}))`;
const QUANTITY = `(?<quantity>${NUMBER})(?: (?:(?:shares?|units?) )?(?:of (?:my )?)?|(?=eth|btc|sol|usdc))`;
const ALL = '(?<all>all(?: of)?(?: my| the)?|my (?:entire|whole)) ';
const BUY = '(?:buy|purchase)(?: me)?';
const SWAP = '(?:swap|convert|exchange|trade)';
const FOR_CASH = `(?: (?:for|to|into) (?:usdc|cash|${DOLLARS}))`;

const asset = (name: string): string => `(?<${name}>${ASSET_WORD})(?: (?:shares?|stock|tokens?|coins?))?`;
const form = (tool: TradeTool, pattern: string): [TradeTool, RegExp] => [
  tool,
  new RegExp(`^${pattern}$`, 'i'),
];

/** Each form spans the whole message, so one with a "not", an "if" or a limit price in it matches none. */
const FORMS = [
  form('buy_token', `${BUY} ${USD}(?:'?s?'? worth)?(?: of| in)? ${asset('symbol')}`),
  form('buy_token', `${BUY} ${asset('symbol')} (?:for|with|worth) ${USD}`),
  form('buy_token', `${SWAP} ${USD} (?:for|to|into) ${asset('symbol')}`),
  form('buy_token', `${BUY} ${QUANTITY}${asset('symbol')}`),
  form('sell_token', `sell (?:${ALL}|${QUANTITY})${asset('symbol')}(?: holdings?| position)?${FOR_CASH}?`),
  form('sell_token', `${SWAP} ${ALL}${asset('symbol')}${FOR_CASH}`),
  form('swap_tokens', `(?:${SWAP}|sell) ${QUANTITY}${asset('from')} (?:for|to|into|->) ${asset('to')}`),
  form('swap_tokens', `${BUY} ${asset('to')} with ${QUANTITY}${asset('from')}`),
  form('swap_tokens', `${BUY} ${QUANTITY}(?<from>usdc|usdt)(?: worth)? of ${asset('to')}`),
];

/** A trade only where the message is one plain order with an exact amount. */
export function readTrade(text: string): Request {
  const account = ACCOUNT.exec(text)?.[1]?.toLowerCase();
  const order = withoutStop(withoutStop(text.replace(ACCOUNT, '')).replace(OPENING, '').replace(CLOSING, ''));
  for (const [tool, pattern] of FORMS) {
    const args = argumentsFrom(pattern.exec(order)?.groups);
    if (args) return { kind: 'trade', tool, args: account === undefined ? args : { ...args, account } };
  }
  return { kind: 'unclear_trade' };
}

function withoutStop(text: string): string {
  return text.replace(/[ .!?]+$/, '');
}

function argumentsFrom(
  groups: Record<string, string | undefined> | undefined,
): Record<string, string> | undefined {
  if (groups === undefined) return undefined;
  const args: Record<string, string> = {};
  for (const [name, written] of Object.entries(groups)) {
    if (written === undefined) continue;
    if (name === 'all') {
      args.quantity = 'all';
      continue;
    }
    const value = name === 'usd' || name === 'quantity' ? toAmount(written) : toSymbol(written);
    if (value === undefined) return undefined;
    args[name] = value;
  }
  return args;
}

export function toAmount(written: string): string | undefined {
  const amount = new Decimal(written.replace(/[^\d.]/g, '')).times(/\dk/i.test(written) ? 1000 : 1);
  return amount.isZero() ? undefined : amount.toString();
}
