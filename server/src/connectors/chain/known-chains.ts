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
  /** Uniswap v3's QuoterV2 and SwapRouter02. */
  uniswap?: { quoter: Address; router: Address };
}

export const NATIVE = 'native';
export const NATIVE_DECIMALS = 18;

const FIRST_UNISWAP = {
  quoter: '0x61ffe014ba17989e743c5f6cb21bf9697530b21e',
  router: '0x68b3465833fb72a70ecdf485e0e4c7bd8665fc45',
} as const;

const KNOWN_CHAINS = new Map<string, ChainFacts>([
  [
    'ethereum',
    {
      id: 1,
      confirmations: 6,
      uniswap: FIRST_UNISWAP,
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
      uniswap: {
        quoter: '0x3d4e44eb1374240ce5f1b871ab261cd16335b76a',
        router: '0x2626664c2603336e57b271c5c0b26f421741e481',
      },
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
      uniswap: FIRST_UNISWAP,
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

/** A known name with another `id`, such as a testnet's, has none of the known chain's contracts. */
export function factsOf(chain: string, id?: number): ChainFacts {
  const facts = KNOWN_CHAINS.get(chain.toLowerCase()) ?? OTHER_CHAIN;
  return id === undefined || id === facts.id ? facts : { ...facts, id, tokens: [], uniswap: undefined };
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
