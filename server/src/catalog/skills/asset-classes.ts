import { ASSET_CLASSES, type AssetClass } from '../../connectors/market-data/index.js';

const anyWord = (words: string): RegExp => new RegExp(`\\b(?:${words.split(/\s+/).join('|')})\\b`, 'i');

/** Dollars are no sign of foreign exchange, since every price is in them. */
const SIGNS: Record<AssetClass, RegExp> = {
  crypto: anyWord(
    `crypto cryptocurrenc(?:y|ies) (?:alt|stable|meme)?coins? tokens? defi on-?chain perps? bitcoin btc ethereum
     ether eth solana sol usdc usdt xrp bnb doge dogecoin avax uniswap`,
  ),
  share: anyWord(
    `share(?=:\\w) shares stocks? equity equities etfs? dividends? earnings nasdaq nyse s&p aapl msft nvda tsla
     amzn googl qqq apple microsoft nvidia tesla`,
  ),
  fx: anyWord(
    `fx forex currency currencies exchange\\srates? euros? sterling yen francs? yuan
     (?:usd)?(?:eur|gbp|jpy|chf|cad|aud|cny)(?:usd)?`,
  ),
};

const NAMES: Record<AssetClass, RegExp> = {
  crypto: /^crypto(?:currency|currencies)?$/i,
  share: /^(?:shares?|stocks?|equity|equities)$/i,
  fx: /^(?:fx|forex)$/i,
};

/** A guess from well-known words and symbols. It only orders the catalog, so a miss costs little. */
export function assetClassesIn(text: string): AssetClass[] {
  return ASSET_CLASSES.filter((assetClass) => SIGNS[assetClass].test(text));
}

/** The class that a skill's author means by a name such as "stocks". */
export function assetClassNamed(name: string): AssetClass | undefined {
  return ASSET_CLASSES.find((assetClass) => NAMES[assetClass].test(name));
}
