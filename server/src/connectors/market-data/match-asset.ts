import { type Asset, keyOf } from './asset.js';

/** Drops what people put around a symbol, as in " $ETH". */
export function tidySymbol(text: string): string {
  return text.trim().replace(/^\$(?=.)/, '');
}

/** Whether the text is the asset's id, symbol or name, in any letter case. */
export function isCalled(asset: Asset, text: string): boolean {
  const wanted = text.toLowerCase();
  return [asset.id, keyOf(asset), asset.symbol, asset.name].some((label) => label.toLowerCase() === wanted);
}

/** For a table in which no two assets share a label. It also reads a dollar pair, such as ETH/USD or BTC-USD. */
export function findAsset(table: Asset[], text: string): Asset | undefined {
  const base = text.replace(/[/-]USD$/i, '');
  return table.find((asset) => isCalled(asset, text)) ?? table.find((asset) => isCalled(asset, base));
}

/** Exact matches first. */
export function searchAssets(table: Asset[], query: string): Asset[] {
  const wanted = query.toLowerCase();
  return table
    .filter((asset) => `${asset.id} ${asset.symbol} ${asset.name}`.toLowerCase().includes(wanted))
    .sort((a, b) => Number(isCalled(b, query)) - Number(isCalled(a, query)));
}
