import { invalidFields } from '../errors/index.js';
import { readFields, Url, Whole } from '../validation/index.js';
import type { ChainSettings } from './settings.js';

class ChainVariables {
  @Url() RPC_URL!: string;
  @Whole({ optional: true, min: 1, max: 10_000 }) CONFIRMATIONS?: number;
}

/** The variable that gives a chain its node. */
export function rpcVariableOf(chain: string): string {
  return `EVM_${chain.toUpperCase().replaceAll('-', '_')}_RPC_URL`;
}

/** Each `EVM_<CHAIN>_RPC_URL` adds a chain. */
export function chainSettings(variables: Record<string, string | undefined>): Map<string, ChainSettings> {
  const names = Object.keys(variables).flatMap(
    (name) => /^EVM_([A-Z0-9_]+)_(?:RPC_URL|CONFIRMATIONS)$/.exec(name)?.[1] ?? [],
  );
  return new Map(
    names.map((name) => {
      const prefix = `EVM_${name}_`;
      const sent = {
        RPC_URL: variables[`${prefix}RPC_URL`],
        CONFIRMATIONS: variables[`${prefix}CONFIRMATIONS`],
      };
      const { value, errors } = readFields(ChainVariables, sent, { fromText: true });
      if (errors.length > 0)
        throw invalidFields(errors.map((error) => ({ ...error, path: prefix + error.path })));
      return [
        name.toLowerCase().replaceAll('_', '-'),
        { rpcUrl: value.RPC_URL, confirmations: value.CONFIRMATIONS },
      ];
    }),
  );
}
