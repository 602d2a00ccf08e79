export const ASSET_CLASSES = ['crypto', 'share', 'fx'] as const;
export type AssetClass = (typeof ASSET_CLASSES)[number];

/** Stored with balances and fund moves, so its fields never change. */
export interface Asset {
  /** The class and the source's own id, as in `crypto:ethereum`, `share:AAPL` or `fx:EUR`. Live and simulated agree. */
  id: string;
  symbol: string;
  name: string;
  asset_class: AssetClass;
  /** The most decimal places that a quantity may have. */
  decimals: number;
}

export const USDC: Asset = {
  id: 'crypto:usd-coin',
  symbol: 'USDC',
  name: 'USDC',
  asset_class: 'crypto',
  decimals: 6,
};

const COIN_ID = /^[\w-][\w.-]{0,99}$/;
const TICKER = /^\^?[A-Z0-9][A-Z0-9.&=-]{0,19}$/;
const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));
const CURRENCY_NAMES = new Intl.DisplayNames('en', { type: 'currency' });

export function coin(coinId: string, symbol: string, name: string): Asset {
  const id = `crypto:${coinId}`;
  if (id === USDC.id) return USDC;
  return { id, symbol: symbol.toUpperCase(), name, asset_class: 'crypto', decimals: 8 };
}

export function share(ticker: string, name: string): Asset {
  return { id: `share:${ticker}`, symbol: ticker, name, asset_class: 'share', decimals: 6 };
}

export function currency(code: string): Asset {
  const name = CURRENCY_NAMES.of(code) ?? code;
  return { id: `fx:${code}`, symbol: code, name, asset_class: 'fx', decimals: 2 };
}

export interface AssetRef {
  assetClass: AssetClass;
  /** What the source calls the asset. */
  key: string;
}

/** Takes any letter case. Undefined unless the text is a well-formed id, whose key is then safe in a URL's path. */
export function parseAssetId(text: string): AssetRef | undefined {
  const [, prefix, rest = ''] = /^(\w+):(.*)$/.exec(text.toLowerCase()) ?? [];
  const upper = rest.toUpperCase();
  if (prefix === 'crypto' && COIN_ID.test(rest)) return { assetClass: prefix, key: rest };
  if (prefix === 'share' && TICKER.test(upper)) return { assetClass: prefix, key: upper };
  if (prefix === 'fx' && CURRENCY_CODES.has(upper)) return { assetClass: prefix, key: upper };
  return undefined;
}

export function keyOf({ id }: Asset): string {
  return id.slice(id.indexOf(':') + 1);
}
