const SYMBOL_OF_NAME = new Map([
  ['bitcoin', 'BTC'],
  ['bitcoins', 'BTC'],
  ['ethereum', 'ETH'],
  ['ether', 'ETH'],
  ['solana', 'SOL'],
  ['dogecoin', 'DOGE'],
  ['cardano', 'ADA'],
  ['ripple', 'XRP'],
  ['tether', 'USDT'],
  ['apple', 'AAPL'],
  ['microsoft', 'MSFT'],
  ['nvidia', 'NVDA'],
  ['tesla', 'TSLA'],
]);
const WELL_KNOWN = new Set([...SYMBOL_OF_NAME.values(), 'USDC']);

/** Read word by word, each of these would be taken for another asset. */
const LONG_NAMES: [RegExp, string][] = [
  [/\bbitcoin cash\b/gi, 'BCH'],
  [/\bwrapped bitcoin\b/gi, 'WBTC'],
  [/\bethereum classic\b/gi, 'ETC'],
  [/\bshiba inu\b/gi, 'SHIB'],
  [/\busd coin\b/gi, 'USDC'],
];

const NOT_ASSETS = new Set(
  `a about all an any anything are asset assets at buck bucks can cash check coin coins cost costs could crypto
  current currently do does dollar dollars each everything fetch find for get give going grand half hello hey hi how
  hundred i in is it its just k know latest less like live look m market me million more much my news no not now of
  ok on one or percent please price priced prices profit quote quotes rate right s see share shares show some something
  spot stock stocks tell thank thanks that the them these this those thousand to today token tokens tomorrow trading
  unit units up us usd value want what whats with worth would you`.split(/\s+/),
);

/** A symbol, a one-word name or an asset id, as a regular expression. "3k" is none of these. */
export const ASSET_WORD = String.raw`\$?(?:1inch|[a-z][a-z\d]*)(?:[.:-][a-z\d]+)*`;

export function shortenNames(text: string): string {
  return LONG_NAMES.reduce((rest, [name, symbol]) => rest.replace(name, symbol), text);
}

/** Undefined for an ordinary word. Whether the asset exists is for the tool to say. */
export function toSymbol(word: string): string | undefined {
  if (word.includes(':')) return word;
  const lower = word.toLowerCase();
  if (NOT_ASSETS.has(lower)) return undefined;
  return SYMBOL_OF_NAME.get(lower) ?? word.replace(/^\$/, '').toUpperCase();
}

export function wellKnownSymbolsIn(text: string): string[] {
  return [...new Set(symbolsOf(wordsIn(text)).filter((symbol) => WELL_KNOWN.has(symbol)))];
}

/** In each item of a list, the only word that could be an asset, or else those that are plainly assets. */
export function symbolsIn(text: string): string[] {
  const symbols = text.split(/[,&/]|\b(?:and|vs|versus)\b/i).flatMap((item) => {
    const words = wordsIn(item).filter((word) => toSymbol(word) !== undefined);
    return symbolsOf(words.length === 1 ? words : words.filter(isPlainlyAsset));
  });
  return [...new Set(symbols)];
}

export function isPlainlyAsset(word: string): boolean {
  return /^\$|:|^[A-Z]{2,6}$/.test(word) || WELL_KNOWN.has(toSymbol(word) ?? '');
}

function wordsIn(text: string): string[] {
  return text.replace(/'\w+/g, '').match(new RegExp(ASSET_WORD, 'gi')) ?? [];
}

function symbolsOf(words: string[]): string[] {
  return words.flatMap((word) => toSymbol(word) ?? []);
}
