import type { JsonObject } from '@purser/shared-types';
import { z } from 'zod';
import { isJsonObject, tryJson } from '../json.js';
import type { UserMessage } from '../model.js';
import { readTrade } from './read-trade.js';
import type { Request } from './request.js';
import { shortenNames, symbolsIn, wellKnownSymbolsIn } from './symbols.js';

/** A longer message is no plain order, and its beginning says what it is about. */
const MAX_READ_CHARS = 500;

const TRADE = /\b(?:buy|purchase|sell|swap|convert|trade|exchange(?! rate))\b/i;
const BRIEF =
  /\b(?:news|headlines?|summary|summari[sz]e|brief|briefing|digest|overview|recap|trending|market (?:update|report)|how(?:'s| is| are) the markets?|what(?:'s| is) (?:happening|going on))\b/i;
const PORTFOLIO =
  /\b(?:portfolio|balances?|holdings|my (?:positions?|wallet|account|assets)|net worth|(?:do|did) i (?:have|own|hold))\b/i;
const PRICE =
  /\b(?:prices?|quotes?|how much|worth|costs?|value of|(?:trading|going) (?:at|for)|what(?:'?s| is) \S+ at)\b/i;
/** These often mention a price or a balance, and an answer about that would read as if they had been done. */
const OTHER_ACTION =
  /^(?:please )?(?:send(?! me)|transfer|withdraw|open|close|create|schedule|remind|alert|notify|watch|predict)\b/i;

const TEXT_FIELDS = ['text', 'message', 'prompt', 'request', 'question', 'query', 'input'];
const amount = z.union([z.string(), z.number().transform(String)]);
const symbolsSchema = z.union([z.string().transform((symbol) => [symbol]), z.array(z.string()).min(1)]);
/** Strict, since a field that is not understood may be a condition. */
const orderSchema = z.union([
  z
    .strictObject({ action: z.string(), symbol: z.string(), usd: amount })
    .transform(({ action, symbol, usd }) => `${action} $${usd} of ${symbol}`),
  z
    .strictObject({ action: z.string(), symbol: z.string(), quantity: amount })
    .transform(({ action, symbol, quantity }) => `${action} ${quantity} ${symbol}`),
  z
    .strictObject({ action: z.string(), from: z.string(), to: z.string(), quantity: amount })
    .transform(({ action, from, to, quantity }) => `${action} ${quantity} ${from} for ${to}`),
]);

export function readRequest({ text, unprompted }: UserMessage): Request {
  if (unprompted) return { kind: 'brief', symbols: [] };
  const input = tryJson(text);
  if (isJsonObject(input)) return readObject(input);
  return readText(typeof input === 'string' ? input : text);
}

function readObject(input: JsonObject): Request {
  const { side, ...rest } = input;
  const order = orderSchema.safeParse(
    side === undefined || 'action' in rest ? input : { ...rest, action: side },
  );
  if (order.success) return readText(order.data);

  const fieldCount = Object.keys(input).length;
  const text = TEXT_FIELDS.map((name) => input[name]).find((value) => typeof value === 'string');
  if (text !== undefined && fieldCount === 1) return readText(text);
  if (fieldCount === 0) return { kind: 'brief', symbols: [] };

  const symbols = symbolsSchema.safeParse(input.symbol ?? input.symbols).data;
  const inWords = readText(JSON.stringify(Object.values(input)));
  const isAboutSymbols =
    inWords.kind === 'unsupported' || inWords.kind === 'price' || inWords.kind === 'unclear_price';
  return symbols && isAboutSymbols ? priceOf(symbolsIn(shortenNames(symbols.join(', ')))) : inWords;
}

function readText(typed: string): Request {
  const line = typed.replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
  const text = shortenNames(line.slice(0, MAX_READ_CHARS));
  if (OTHER_ACTION.test(text)) return { kind: 'unsupported' };

  const [tradeAt, briefAt] = [text.search(TRADE), text.search(BRIEF)];
  if (tradeAt >= 0 && (briefAt < 0 || tradeAt < briefAt)) {
    return line.length > MAX_READ_CHARS ? { kind: 'unclear_trade' } : readTrade(text);
  }
  // A workflow often asks for a brief, and then pastes in the portfolio for it.
  const [opening = ''] = text.split(/[.:] /);
  if (PORTFOLIO.test(BRIEF.test(opening) ? opening : text)) return { kind: 'portfolio' };
  if (briefAt >= 0) return { kind: 'brief', symbols: wellKnownSymbolsIn(text) };
  if (PRICE.test(text))
    return priceOf(symbolsIn(text.replace(/ in (?:eur|gbp|jpy|euros|pounds|usdc)\b/gi, '')));

  const alone = text.includes(' ') ? [] : wellKnownSymbolsIn(text);
  return alone.length > 0 ? priceOf(alone) : { kind: 'unsupported' };
}

function priceOf(symbols: string[]): Request {
  return symbols.length > 0 ? { kind: 'price', symbols } : { kind: 'unclear_price' };
}
