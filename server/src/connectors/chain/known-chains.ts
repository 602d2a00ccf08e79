import { messageOf, PurserError } from '../../platform/errors/index.js';

export type Hex = `0x${string}`;

/** In lower case, as is every address and hash that this connector takes or gives. */
export type Address = Hex;

export interface KnownToken {
  symbol: string;
  address: Address;
  decimals: number;
}

export interface ChainFacts {
  /** Unset for a chain that the operator named, whose node may have any id. */
  id?: number;
  confirmations: number;
  nativeSymbol: string;
  tokens: KnownToken[];
}

export const NATIVE = 'native';
export const NATIVE_DECIMALS = 18;

const KNOWN_CHAINS = new Map<string, ChainFacts>([
  [
    'ethereum',
    {
      id: 1,
      confirmations: 6,
      nativeSymbol: 'ETH',
      tokens: [
        { symbol: 'USDC', address: '0xa0b86991c6218b36c1d19d4a2e9eb0ce3606eb48', decimals: 6 },
        { symbol: 'WETH', address: '0xc02aaa39b223fe8d0a0e5c4f27ead9083c756cc2', decimals: 18 },
      ],
    },
  ],
  [
    'base',
    {
      id: 8453,
      confirmations: 15,
      nativeSymbol: 'ETH',
      tokens: [
        { symbol: 'USDC', address: '0x833589fcd6edb6e08f4c7c32d4f71b54bda02913', decimals: 6 },
        { symbol: 'WETH', address: '0x4200000000000000000000000000000000000006', decimals: 18 },
      ],
    },
  ],
  [
    'arbitrum',
    {
      id: 42161,
      confirmations: 120,
      nativeSymbol: 'ETH',
      tokens: [
        { symbol: 'USDC', address: '0xaf88d065e77c8cc2239327c5edb3a432268e5831', decimals: 6 },
        { symbol: 'WETH', address: '0x82af49447d8a07e3bd95bd0d56f35241523fbab1', decimals: 18 },
      ],
    },
  ],
]);

export const KNOWN_CHAIN_NAMES = [...KNOWN_CHAINS.keys()];

const OTHER_CHAIN: ChainFacts = { confirmations: 12, nativeSymbol: NATIVE, tokens: [] };

export function factsOf(chain: string): ChainFacts {
  return KNOWN_CHAINS.get(chain.toLowerCase()) ?? OTHER_CHAIN;
}

/** Takes any letter case. Undefined unless the text is an address. */
export function parseAddress(text: string): Address | undefined {
  return /^0x[\da-f]{40}$/i.test(text) ? (text.toLowerCase() as Address) : undefined;
}

export function requireAddress(text: string): Address {
  const address = parseAddress(text);
  if (address) return address;
  const message = `${JSON.stringify(text.slice(0, 50))} is not an address. Give 0x and 40 hexadecimal digits.`;
  throw new PurserError('invalid', 'invalid_address', message);
}

/** What a person means by a token. A symbol counts only if it is listed here, since any contract can claim one. */
export function requireToken(chain: string, token: string): Address | typeof NATIVE {
  const { nativeSymbol, tokens } = factsOf(chain);
  if (token.toLowerCase() === NATIVE || token.toUpperCase() === nativeSymbol) return NATIVE;
  const address = parseAddress(token) ?? tokens.find(({ symbol }) => symbol === token.toUpperCase())?.address;
  if (address) return address;

  const names = new Set([NATIVE, nativeSymbol, ...tokens.map(({ symbol }) => symbol)]);
  const message =
    `Purser knows no token ${JSON.stringify(token.slice(0, 50))} on ${chain}. ` +
    `Give its contract's address, or one of: ${[...names].join(', ')}.`;
  throw new PurserError('invalid', 'unknown_token', message);
}

export function faultOfToken(chain: string, token: string): string | undefined {
  try {
    requireToken(chain, token);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
