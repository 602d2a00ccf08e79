import { type Clock, HOUR_MS } from '../../../platform/clock/index.js';
import { chainVariableOf } from '../../../platform/config/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import { type Address, type ChainReader, NATIVE, NATIVE_DECIMALS, parseAddress } from '../../chain/index.js';
import {
  type Asset,
  type AssetPrice,
  type MarketData,
  type PriceOptions,
  USDC,
} from '../../market-data/index.js';
import { callTo, wordsOf } from './contracts.js';
import type { EvmChain, Listing, TokenAddress } from './evm-chain.js';
import type { WalletNode } from './wallet-node.js';

export interface Token extends Asset {
  address: TokenAddress;
  /** How a leg names it: by its symbol if the settings give one, else by its whole address. */
  label: string;
}

const MAX_DECIMALS = 36n;
const MAX_CLAIMED_LENGTH = 11;

/** What tokens are called on one chain, and what they are worth. A contract has no say in either. */
export class Tokens {
  readonly coin: Asset;
  readonly cash: Asset;
  private readonly described: ReplyCache<Token>;

  constructor(
    private readonly chain: EvmChain,
    private readonly node: WalletNode,
    private readonly reader: Pick<ChainReader, 'token'>,
    private readonly market: MarketData,
    clock: Clock,
  ) {
    this.described = new ReplyCache(clock, HOUR_MS);
    this.coin = this.assetOf(NATIVE, chain.coinSymbol, NATIVE_DECIMALS);
    this.cash = chain.usdc ? this.assetOf(chain.usdc, USDC.symbol, USDC.decimals) : this.coin;
  }

  listed(): Promise<Token[]> {
    return Promise.all(this.chain.listings.map(({ address }) => this.at(address)));
  }

  /** Takes a listed symbol or market id, an address, or an asset id on this chain. */
  async resolve(text: string): Promise<Token> {
    const { name, listings } = this.chain;
    const wanted = text.toLowerCase().replace(/^\$/, '').replace(`evm:${name}:`, '');
    const named =
      listings.find(({ address, symbol }) => wanted === address || wanted === symbol?.toLowerCase()) ??
      listings.find(({ pricedAs }) => wanted === pricedAs);
    const address = named?.address ?? parseAddress(wanted);
    if (address) return this.at(address);

    const symbols = listings.flatMap(({ symbol }) => symbol ?? []).join(', ');
    const message =
      `No token on ${name} is listed as ${JSON.stringify(text.slice(0, 60))}. ` +
      `Give its contract's address, or one of: ${symbols}.`;
    throw new PurserError('not_found', 'unknown_symbol', message);
  }

  async balance({ address, label }: Token, owner: Address): Promise<bigint> {
    if (address === NATIVE) return this.node.coinBalance(owner);
    const [units] = wordsOf(await this.node.call(await callTo(address, 'balanceOf', owner)));
    return units ?? this.notAToken(label);
  }

  /** Nothing if the settings give it no price. A source that fails is an error all the same. */
  async marketPrice({ id }: Asset, options?: PriceOptions): Promise<AssetPrice | undefined> {
    const pricedAs = this.chain.listings.find(({ address }) => this.idOf(address) === id)?.pricedAs;
    if (pricedAs === undefined) return undefined;
    const asset = await this.market.resolve(pricedAs);
    return asset.asset_class === 'crypto' ? this.market.usdPrice(asset, options) : undefined;
  }

  noPrice({ id, symbol }: Asset): PurserError {
    const variable = chainVariableOf(this.chain.name, id === this.coin.id ? 'NATIVE_SYMBOL' : 'TOKENS');
    const message = `${symbol} has no market price. Give it the market data's id in ${variable}.`;
    return new PurserError('conflict', 'no_price', message);
  }

  private at(address: TokenAddress): Promise<Token> {
    const listing = this.chain.listings.find((candidate) => candidate.address === address);
    return this.described.get(address, () => this.describe(address, listing));
  }

  private async describe(address: TokenAddress, listing: Listing | undefined): Promise<Token> {
    if (address === NATIVE) return { ...this.coin, address, label: this.coin.symbol };
    const decimals = listing?.decimals ?? (await this.decimalsOf(address));
    const symbol = listing?.symbol ?? claimedSymbol((await this.reader.token(address)).symbol, address);
    const label = listing?.symbol ?? `the ${listing ? '' : 'unlisted '}token ${address}`;
    return { ...this.assetOf(address, symbol, decimals), address, label };
  }

  /** There is no default: a wrong guess would be wrong by powers of ten. */
  private async decimalsOf(address: Address): Promise<number> {
    const [decimals] = wordsOf(await this.node.call(await callTo(address, 'decimals')));
    return decimals !== undefined && decimals <= MAX_DECIMALS ? Number(decimals) : this.notAToken(address);
  }

  private notAToken(what: string): never {
    const message = `${what} does not answer as an ERC-20 token on ${this.chain.name}. Check the address and the chain.`;
    throw new PurserError('invalid', 'not_a_token', message);
  }

  private assetOf(address: TokenAddress, symbol: string, decimals: number): Asset {
    return { id: this.idOf(address), symbol, name: symbol, asset_class: 'crypto', decimals };
  }

  private idOf(address: TokenAddress): string {
    return `evm:${this.chain.name}:${address}`;
  }
}

/** What a contract calls itself never stands alone, so it cannot pass for a listed token or hold a sentence. */
function claimedSymbol(claimed: string, address: Address): string {
  const word = claimed.replace(/[^A-Za-z\d]/g, '').slice(0, MAX_CLAIMED_LENGTH) || 'unknown';
  return `${word} (unverified ${address.slice(0, 6)}…${address.slice(-4)})`;
}
