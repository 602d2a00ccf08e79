import { PurserError } from '../../../platform/errors/index.js';
import { type Asset, type AssetClass, parseAssetId } from '../asset.js';
import { MAJORS } from '../majors.js';
import type { Candidate, SearchResults } from '../market-data.js';
import { ambiguousSymbol, listIds, unknownSymbol } from '../market-errors.js';
import { findAsset, isCalled, tidySymbol } from '../match-asset.js';
import type { CoinGecko } from './coingecko.js';
import type { Frankfurter } from './frankfurter.js';
import { gather } from './gather.js';
import { byRank, isProminent, plainMeaning } from './plain-meaning.js';
import type { Yahoo } from './yahoo.js';

export interface Sources {
  crypto: CoinGecko;
  share: Yahoo;
  fx: Frankfurter;
}

const MAX_SYMBOL_LENGTH = 110;
const MAX_RESULTS_PER_SOURCE = 10;
const UNKNOWN_ADVICE = 'Check the spelling, or find its id with search_tokens.';

/** Turns what a person or a model calls an asset into one asset, or refuses to guess. */
export class AssetFinder {
  constructor(private readonly sources: Sources) {}

  async resolve(symbol: string): Promise<Asset> {
    const text = tidySymbol(symbol);
    const asset = findAsset(MAJORS, text) ?? (await this.lookUp(text));
    if (!asset) throw unknownSymbol(symbol, UNKNOWN_ADVICE);
    return asset;
  }

  /** Gives what the sources that answered have. With nothing found and a source down, that is an error. */
  async search(query: string): Promise<SearchResults> {
    const text = tidySymbol(query);
    const { items, failures } = await gather<Candidate>([
      ['coingecko', this.sources.crypto.search(text).then((coins) => coins.slice(0, MAX_RESULTS_PER_SOURCE))],
      ['yahoo', this.sources.share.search(text).then((shares) => shares.map((asset) => ({ asset })))],
      ['frankfurter', this.findIn('fx', text)],
    ]);
    const major = findAsset(MAJORS, text);
    const candidates = major
      ? [
          items.find(({ asset }) => asset.id === major.id) ?? { asset: major },
          ...items.filter(({ asset }) => asset.id !== major.id),
        ]
      : items.sort((a, b) => Number(isCalled(b.asset, text)) - Number(isCalled(a.asset, text)));
    if (candidates.length === 0 && failures[0]) throw failures[0].error;
    return {
      candidates,
      failedSources: failures.map(({ source, error }) => ({ source, reason: error.message })),
    };
  }

  private async lookUp(text: string): Promise<Asset | undefined> {
    const ref = parseAssetId(text);
    if (ref) return this.sources[ref.assetClass].find(ref.key);
    if (text === '' || text.length > MAX_SYMBOL_LENGTH) return undefined;

    const matches = await this.matches(text);
    const coins = byRank(matches.filter(({ asset }) => asset.asset_class === 'crypto'));
    const others = matches.map(({ asset }) => asset).filter(({ asset_class }) => asset_class !== 'crypto');
    // An obscure coin that has taken a company's name must not pass for the company.
    const isSymbol = matches.some(({ asset }) => asset.symbol === text.toUpperCase());
    const isObscureName = coins.length > 0 && !isSymbol && !coins.some(isProminent);
    const companies = isObscureName ? await this.companies(text) : [];

    const all = [...companies, ...others, ...coins.map(({ asset }) => asset)];
    const meant = companies.length === 0 ? plainMeaning(coins, others) : undefined;
    if (!meant && all.length > 0) throw ambiguousSymbol(text, all);
    return meant;
  }

  /** Every source must answer: otherwise the same symbol would mean something else while one is down. */
  private async matches(text: string): Promise<Candidate[]> {
    const coins = this.sources.crypto.search(text);
    const { items, failures } = await gather<Candidate>([
      ['coingecko', coins.then((found) => found.filter(({ asset }) => isCalled(asset, text)))],
      ['yahoo', this.findIn('share', text)],
      ['frankfurter', this.findIn('fx', text)],
    ]);
    if (!failures[0]) return items;

    const { kind, code, message, extras } = failures[0].error;
    const ids = items.length > 0 ? ` Or pass an id: ${listIds(items.map(({ asset }) => asset))}.` : '';
    throw new PurserError(kind, code, `Cannot tell which asset "${text}" is. ${message}${ids}`, extras);
  }

  private async findIn(assetClass: AssetClass, text: string): Promise<Candidate[]> {
    const ref = parseAssetId(`${assetClass}:${text}`);
    const asset = ref && (await this.sources[assetClass].find(ref.key));
    return asset ? [{ asset }] : [];
  }

  private async companies(name: string): Promise<Asset[]> {
    const shares = await this.sources.share.search(name);
    const firstWords = `${name.toLowerCase()} `;
    return shares.filter((share) =>
      `${share.name.toLowerCase().replaceAll(',', '')} `.startsWith(firstWords),
    );
  }
}
