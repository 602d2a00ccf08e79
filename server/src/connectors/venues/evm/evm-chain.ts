import { type ChainSettings, type ChainSuffix, chainVariableOf } from '../../../platform/config/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { type Address, factsOf, NATIVE, NATIVE_DECIMALS } from '../../chain/index.js';
import { USDC } from '../../market-data/index.js';

export type TokenAddress = Address | typeof NATIVE;

/** A token that is built in, or that the operator vouches for. */
export interface Listing {
  address: TokenAddress;
  symbol: string | undefined;
  /** What the market data knows it as. */
  pricedAs: string | undefined;
  /** Unset: the contract is asked. */
  decimals?: number;
}

export interface Uniswap {
  quoter: Address;
  router: Address;
  wrapped: Address;
}

/** A chain's settings, over what is built in. */
export interface EvmChain {
  name: string;
  id: number | undefined;
  coinSymbol: string;
  usdc: Address | undefined;
  /** The coin comes first. */
  listings: Listing[];
  uniswap: Uniswap | undefined;
}

export function evmChainOf(name: string, settings: ChainSettings): EvmChain {
  const facts = factsOf(name, settings.id);
  const builtIn = (symbol: string): Address | undefined =>
    facts.tokens.find((token) => token.symbol === symbol)?.address;
  const usdc = settings.usdc ?? builtIn('USDC');
  const wrapped = settings.wrappedNative ?? builtIn('WETH');
  const coinSymbol = settings.coin?.symbol ?? facts.nativeSymbol;
  const pricedAs = settings.coin?.pricedAs ?? usualPricing(coinSymbol);

  const tokens: Listing[] = [
    ...(usdc ? [{ address: usdc, symbol: USDC.symbol, pricedAs: USDC.id }] : []),
    ...(wrapped ? [{ address: wrapped, symbol: `W${coinSymbol}`, pricedAs }] : []),
    ...settings.tokens,
  ].map((token) => ({
    ...token,
    decimals: facts.tokens.find(({ address }) => address === token.address)?.decimals,
  }));
  const listings: Listing[] = [
    { address: NATIVE, symbol: coinSymbol, pricedAs, decimals: NATIVE_DECIMALS },
    ...tokens,
  ];
  const names = listings.flatMap(({ address, symbol }) => [
    ...new Set([address, symbol?.toLowerCase() ?? address]),
  ]);
  const twice = names.find((each, at) => names.indexOf(each) !== at);
  if (twice)
    throw wrongSetting(name, 'TOKENS', `"${twice}" is listed already. Give each token and symbol once.`);

  const quoter = settings.quoter ?? facts.uniswap?.quoter;
  const router = settings.router ?? facts.uniswap?.router;
  const chain = { name, id: facts.id, coinSymbol, usdc, listings };
  if (!quoter && !router) return { ...chain, uniswap: undefined };

  const need = (suffix: ChainSuffix, address: Address | undefined): Address => {
    if (address) return address;
    throw wrongSetting(name, suffix, 'Required for swaps, since a Uniswap address is set.');
  };
  need('USDC', usdc);
  const uniswap = {
    quoter: need('UNISWAP_QUOTER', quoter),
    router: need('UNISWAP_ROUTER', router),
    wrapped: need('WRAPPED_NATIVE', wrapped),
  };
  return { ...chain, uniswap };
}

export function wrongSetting(chain: string, suffix: ChainSuffix, fault: string): PurserError {
  return new PurserError('invalid', 'invalid', `${chainVariableOf(chain, suffix)}: ${fault}`);
}

function usualPricing(coinSymbol: string): string | undefined {
  if (coinSymbol === NATIVE) return undefined;
  return coinSymbol === 'ETH' ? 'crypto:ethereum' : coinSymbol;
}
