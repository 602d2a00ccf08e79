import { invalidFields } from '../errors/index.js';
import type { TextOptions } from '../validation/index.js';

export const HYPERLIQUID_NETWORKS = ['testnet', 'mainnet'] as const;
export type HyperliquidNetwork = (typeof HYPERLIQUID_NETWORKS)[number];

export interface HyperliquidSettings {
  network: HyperliquidNetwork;
  apiUrl: string;
  privateKey: `0x${string}`;
  /** Set when the key is an API wallet's: the account that it signs for. */
  accountAddress: string | undefined;
}

interface HyperliquidVariables {
  HYPERLIQUID_PRIVATE_KEY?: string;
  HYPERLIQUID_ACCOUNT_ADDRESS?: string;
  HYPERLIQUID_NETWORK?: HyperliquidNetwork;
  HYPERLIQUID_API_URL?: string;
}

const API_URLS: Record<HyperliquidNetwork, string> = {
  testnet: 'https://api.hyperliquid-testnet.xyz',
  mainnet: 'https://api.hyperliquid.xyz',
};
const CURVE_ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;

/** No hint quotes the value. The signing library's own complaint about a key would. */
export const HYPERLIQUID_FORMATS = {
  key: {
    optional: true,
    check: (text) =>
      isPrivateKey(text) ? undefined : 'Must be a private key: 64 hexadecimal digits, with or without 0x.',
  },
  address: {
    optional: true,
    format: { pattern: /^0x[\da-fA-F]{40}$/, hint: 'Must be an address: 0x and 40 hexadecimal digits.' },
  },
} satisfies Record<string, TextOptions>;

export function hyperliquidSettings(env: HyperliquidVariables): HyperliquidSettings | undefined {
  const { HYPERLIQUID_PRIVATE_KEY: key, HYPERLIQUID_ACCOUNT_ADDRESS: accountAddress } = env;
  if (key === undefined) {
    if (accountAddress === undefined) return undefined;
    const message = 'Required, since HYPERLIQUID_ACCOUNT_ADDRESS is set.';
    throw invalidFields([{ path: 'HYPERLIQUID_PRIVATE_KEY', code: 'required', message }]);
  }

  const network = env.HYPERLIQUID_NETWORK ?? 'testnet';
  const apiUrl = (env.HYPERLIQUID_API_URL ?? API_URLS[network]).replace(/\/+$/, '');
  const other = network === 'testnet' ? 'mainnet' : 'testnet';
  if (new URL(apiUrl).origin === API_URLS[other]) {
    const message = `Is the address of ${other}, and HYPERLIQUID_NETWORK is ${network}. Change one of them.`;
    throw invalidFields([{ path: 'HYPERLIQUID_API_URL', code: 'invalid', message }]);
  }
  return { network, apiUrl, privateKey: `0x${digitsOf(key).toLowerCase()}`, accountAddress };
}

export function hyperliquidSecrets({ HYPERLIQUID_PRIVATE_KEY: key }: HyperliquidVariables): string[] {
  if (key === undefined) return [];
  const digits = digitsOf(key);
  return [...new Set([digits, digits.toLowerCase(), digits.toUpperCase()])].flatMap((each) => [
    `0x${each}`,
    each,
  ]);
}

function isPrivateKey(text: string): boolean {
  if (!/^(0x)?[\da-f]{64}$/i.test(text)) return false;
  const value = BigInt(`0x${digitsOf(text)}`);
  return value > 0n && value < CURVE_ORDER;
}

function digitsOf(key: string): string {
  return key.replace(/^0x/i, '');
}
