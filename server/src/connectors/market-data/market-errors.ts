import { PurserError } from '../../platform/errors/index.js';
import type { Asset } from './asset.js';

const MAX_LISTED = 10;

export function unknownSymbol(symbol: string, advice: string): PurserError {
  const message = `No asset is called ${JSON.stringify(symbol.slice(0, 100))}. ${advice}`;
  return new PurserError('not_found', 'unknown_symbol', message);
}

export function ambiguousSymbol(symbol: string, assets: Asset[]): PurserError {
  const message = `Several assets are called "${symbol}". Pass one of these ids instead: ${listIds(assets)}.`;
  return new PurserError('invalid', 'ambiguous_symbol', message);
}

export function noPrice(source: string, assetId: string): PurserError {
  const message = `${source} has no price for ${assetId}. Check that it still trades, or try again later.`;
  return new PurserError('upstream', 'no_price', message);
}

export function listIds(assets: Asset[]): string {
  return assets
    .slice(0, MAX_LISTED)
    .map(({ id, name }) => `${id} (${name})`)
    .join(', ');
}
