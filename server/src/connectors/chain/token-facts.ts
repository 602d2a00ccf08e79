import type { ChainNode } from './chain-node.js';
import type { Address, Hex } from './known-chains.js';
import { isContractFailure } from './node-errors.js';
import { bytes, toQuantity } from './node-replies.js';

export interface TokenFacts {
  symbol: string;
  decimals: number;
  /** False when the symbol is only what the contract says about itself. */
  known: boolean;
}

const SYMBOL_CALL = '0x95d89b41';
const DECIMALS_CALL = '0x313ce567';
/** Ample for a getter, and too little to build a reply of megabytes. */
const CALL_GAS = 1_000_000;
const MAX_SYMBOL_LENGTH = 32;
const WORD_BYTES = 32;

/** Both getters are optional in ERC-20. A token that gives no usable decimals is counted in base units. */
export async function readTokenFacts(node: ChainNode, token: Address): Promise<TokenFacts> {
  const call = (data: Hex): Promise<Hex> =>
    node.use('eth_call', bytes, (client) =>
      client
        .request({ method: 'eth_call', params: [{ to: token, data, gas: toQuantity(CALL_GAS) }, 'latest'] })
        .catch((error: unknown) => {
          if (isContractFailure(error)) return '0x';
          throw error;
        }),
    );
  const [symbol, decimals] = await Promise.all([call(SYMBOL_CALL), call(DECIMALS_CALL)]);
  return { symbol: (await symbolOf(symbol)) || 'unknown', decimals: decimalsOf(decimals), known: false };
}

function decimalsOf(reply: Hex): number {
  const lowByte = /^0x0{62}([\da-f]{2})/.exec(reply)?.[1];
  return lowByte === undefined ? 0 : Number.parseInt(lowByte, 16);
}

async function symbolOf(reply: Hex): Promise<string> {
  const { decodeAbiParameters, hexToString, size } = await import('viem');
  try {
    // Some early tokens, such as MKR, give a bytes32.
    const text =
      size(reply) === WORD_BYTES ? hexToString(reply) : decodeAbiParameters([{ type: 'string' }], reply)[0];
    return text
      .replace(/[\p{C}\s]+/gu, ' ')
      .trim()
      .slice(0, MAX_SYMBOL_LENGTH)
      .toWellFormed();
  } catch {
    return '';
  }
}
