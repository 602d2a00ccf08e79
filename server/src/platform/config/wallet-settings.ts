import { invalidFields, PurserError } from '../errors/index.js';
import type { TextOptions } from '../validation/index.js';

type Hex = `0x${string}`;

/** A token that the operator vouches for. Its address is in lower case, as are all in these settings. */
export interface TokenSetting {
  address: Hex;
  symbol: string | undefined;
  /** What the market data knows it as, such as `crypto:uniswap`. */
  pricedAs: string | undefined;
}

export interface WalletSettings {
  privateKey: Hex | undefined;
  watched: { label: string; address: Hex }[];
}

interface WalletVariables {
  EVM_PRIVATE_KEY?: string;
  EVM_WATCH_ADDRESSES?: string;
}

const CURVE_ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
const MAX_ITEMS = 50;

const ADDRESS = '0x[\\da-f]{40}';
const SYMBOL = '[a-z\\d][a-z\\d.]{0,15}';
const PRICED_AS = '(?:=(crypto:[\\w.-]{1,100}))?';
const WATCHED = new RegExp(`^([a-z][a-z\\d-]{0,31}):(${ADDRESS})$`, 'i');
const TOKEN = new RegExp(`^(?:(${SYMBOL}):)?(${ADDRESS})${PRICED_AS}$`, 'i');
const COIN = new RegExp(`^(${SYMBOL})${PRICED_AS}$`, 'i');

const optional = true;

/** No message quotes a value: a key may have been pasted in the wrong place. */
export const WALLET_FORMATS = {
  privateKey: { optional, check: faultOfKey },
  watched: { optional, check: faultOfItems(WATCHED, 'a label and an address, as in savings:0x…') },
  tokens: { optional, check: faultOfItems(TOKEN, 'written as UNI:0x…=crypto:uniswap, or UNI:0x…, or 0x…') },
  coin: { optional, format: { pattern: COIN, hint: 'Must be written as BNB, or BNB=crypto:binancecoin.' } },
  address: {
    optional,
    format: {
      pattern: new RegExp(`^${ADDRESS}$`, 'i'),
      hint: 'Must be an address: 0x and 40 hexadecimal digits.',
    },
  },
} satisfies Record<string, TextOptions>;

export function walletSettings(env: WalletVariables, hasChain: boolean): WalletSettings {
  const given = (['EVM_PRIVATE_KEY', 'EVM_WATCH_ADDRESSES'] as const).find((name) => env[name] !== undefined);
  if (given && !hasChain) {
    const message = `${given}: There is no chain to use it on. Set a node, such as EVM_BASE_RPC_URL, or unset ${given}.`;
    throw new PurserError('invalid', 'invalid', message);
  }
  const watched = itemsOf(env.EVM_WATCH_ADDRESSES).map((item) => {
    const [, label = '', address] = WATCHED.exec(item.toLowerCase()) ?? [];
    return { label, address: address as Hex };
  });
  if (new Set(watched.map(({ address }) => address)).size < watched.length) {
    const message = 'Has an address twice, which would count its funds twice.';
    throw invalidFields([{ path: 'EVM_WATCH_ADDRESSES', code: 'invalid_value', message }]);
  }
  const key = env.EVM_PRIVATE_KEY;
  return { privateKey: key === undefined ? undefined : `0x${digitsOf(key).toLowerCase()}`, watched };
}

export function walletSecrets({ EVM_PRIVATE_KEY: key }: WalletVariables): string[] {
  if (key === undefined) return [];
  const digits = digitsOf(key);
  return [digits, digits.toLowerCase(), digits.toUpperCase()].flatMap((each) => [each, `0x${each}`]);
}

export function hasWallet({ privateKey, watched }: WalletSettings): boolean {
  return privateKey !== undefined || watched.length > 0;
}

export function readTokens(text: string | undefined): TokenSetting[] {
  return itemsOf(text).map((item) => {
    const [, symbol, address = '', pricedAs] = TOKEN.exec(item) ?? [];
    return { symbol, address: address.toLowerCase() as Hex, pricedAs: pricedAs?.toLowerCase() };
  });
}

export function readCoin(text: string): { symbol: string; pricedAs: string | undefined } {
  const [, symbol = '', pricedAs] = COIN.exec(text) ?? [];
  return { symbol, pricedAs: pricedAs?.toLowerCase() };
}

function digitsOf(key: string): string {
  return key.replace(/^0x/i, '');
}

function faultOfKey(key: string): string | undefined {
  const number = /^[\da-f]{64}$/i.test(digitsOf(key)) ? BigInt(`0x${digitsOf(key)}`) : 0n;
  if (number > 0n && number < CURVE_ORDER) return undefined;
  return 'Must be a private key: 64 hexadecimal digits, with or without 0x. A seed phrase is not one.';
}

function faultOfItems(pattern: RegExp, shape: string): (text: string) => string | undefined {
  return (text) => {
    const items = itemsOf(text);
    if (items.length > MAX_ITEMS) return `Must have at most ${MAX_ITEMS} items.`;
    const wrong = items.findIndex((item) => !pattern.test(item));
    return wrong === -1 ? undefined : `Item ${wrong + 1} must be ${shape}`;
  };
}

function itemsOf(text = ''): string[] {
  return text.split(/[\s,]+/).filter((item) => item !== '');
}
