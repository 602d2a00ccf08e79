import { invalidFields } from '../errors/index.js';
import { fieldsOf, readFields, Text, Url, Whole } from '../validation/index.js';
import type { ChainSettings } from './settings.js';
import { readCoin, readTokens, WALLET_FORMATS } from './wallet-settings.js';

class ChainVariables {
  @Url() RPC_URL!: string;
  @Whole({ optional: true, min: 1, max: 10_000 }) CONFIRMATIONS?: number;
  @Whole({ optional: true, min: 1 }) CHAIN_ID?: number;
  @Text(WALLET_FORMATS.address) UNISWAP_QUOTER?: string;
  @Text(WALLET_FORMATS.address) UNISWAP_ROUTER?: string;
  @Text(WALLET_FORMATS.address) WRAPPED_NATIVE?: string;
  @Text(WALLET_FORMATS.address) USDC?: string;
  @Text(WALLET_FORMATS.coin) NATIVE_SYMBOL?: string;
  @Text(WALLET_FORMATS.tokens) TOKENS?: string;
}

export type ChainSuffix = keyof ChainVariables;

export const CHAIN_SUFFIXES = [...fieldsOf(ChainVariables).keys()] as ChainSuffix[];

const CHAIN_VARIABLE = new RegExp(`^EVM_([A-Z0-9_]+)_(?:${CHAIN_SUFFIXES.join('|')})$`);

export function chainVariableOf(chain: string, suffix: ChainSuffix): string {
  return `EVM_${chain.toUpperCase().replaceAll('-', '_')}_${suffix}`;
}

/** The variable that gives a chain its node. */
export function rpcVariableOf(chain: string): string {
  return chainVariableOf(chain, 'RPC_URL');
}

/** Each `EVM_<CHAIN>_RPC_URL` adds a chain. */
export function chainSettings(variables: Record<string, string | undefined>): Map<string, ChainSettings> {
  const names = Object.keys(variables).flatMap((name) => CHAIN_VARIABLE.exec(name)?.[1] ?? []);
  return new Map(
    [...new Set(names)].map((name) => {
      const prefix = `EVM_${name}_`;
      const sent = Object.fromEntries(CHAIN_SUFFIXES.map((suffix) => [suffix, variables[prefix + suffix]]));
      const { value, errors } = readFields(ChainVariables, sent, { fromText: true });
      if (errors.length > 0)
        throw invalidFields(errors.map((error) => ({ ...error, path: prefix + error.path })));
      return [name.toLowerCase().replaceAll('_', '-'), toSettings(value)];
    }),
  );
}

function toSettings(variables: ChainVariables): ChainSettings {
  const address = (text?: string): `0x${string}` | undefined => text?.toLowerCase() as `0x${string}`;
  return {
    rpcUrl: variables.RPC_URL,
    confirmations: variables.CONFIRMATIONS,
    id: variables.CHAIN_ID,
    quoter: address(variables.UNISWAP_QUOTER),
    router: address(variables.UNISWAP_ROUTER),
    wrappedNative: address(variables.WRAPPED_NATIVE),
    usdc: address(variables.USDC),
    coin: variables.NATIVE_SYMBOL === undefined ? undefined : readCoin(variables.NATIVE_SYMBOL),
    tokens: readTokens(variables.TOKENS),
  };
}
