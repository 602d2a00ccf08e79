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
