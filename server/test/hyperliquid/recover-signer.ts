// Hyperliquid's signing scheme, written apart from the library that Purser signs with.
import { concat, type Hex, keccak256, numberToBytes, recoverTypedDataAddress, zeroAddress } from 'viem';

export type Network = 'mainnet' | 'testnet';

export interface Order {
  a: number;
  b: boolean;
  p: string;
  s: string;
  r: boolean;
  t: { limit: { tif: string } };
  c: string;
}

export interface Withdrawal {
  type: 'withdraw3';
  signatureChainId: string;
  hyperliquidChain: string;
  destination: string;
  amount: string;
  time: number;
}

export type L1Action =
  | { type: 'order'; orders: Order[]; grouping: string }
  | { type: 'updateLeverage'; asset: number; isCross: boolean; leverage: number };

export interface Envelope {
  action: L1Action | Withdrawal;
  nonce: number;
  signature: { r: Hex; s: Hex; v: number };
  expiresAfter?: number;
}

export async function recoverSigner({ action, nonce, signature, expiresAfter }: Envelope, network: Network) {
  const signed = { signature: { ...signature, v: BigInt(signature.v) } };
  const domain = { version: '1', verifyingContract: zeroAddress };
  const fields = (list: Record<string, string>) =>
    Object.entries(list).map(([name, type]) => ({ name, type }));
  if (action.type === 'withdraw3') {
    const primaryType = 'HyperliquidTransaction:Withdraw';
    const layout = { hyperliquidChain: 'string', destination: 'string', amount: 'string', time: 'uint64' };
    return recoverTypedDataAddress({
      ...signed,
      domain: { ...domain, name: 'HyperliquidSignTransaction', chainId: Number(action.signatureChainId) },
      types: { [primaryType]: fields(layout) },
      primaryType,
      message: { ...action },
    });
  }
  const uint64 = (value: number) => numberToBytes(value, { size: 8 });
  const zero = Uint8Array.of(0);
  const expiry = expiresAfter === undefined ? [] : [zero, uint64(expiresAfter)];
  const packed = Uint8Array.from(pack(inServiceOrder(action)));
  return recoverTypedDataAddress({
    ...signed,
    domain: { ...domain, name: 'Exchange', chainId: 1337 },
    types: { Agent: fields({ source: 'string', connectionId: 'bytes32' }) },
    primaryType: 'Agent',
    message: {
      source: network === 'mainnet' ? 'a' : 'b',
      connectionId: keccak256(concat([packed, uint64(nonce), zero, ...expiry])),
    },
  });
}

/** The service hashes the fields in its own order, whatever order they came in. */
function inServiceOrder(action: L1Action) {
  if (action.type === 'updateLeverage') {
    const { type, asset, isCross, leverage } = action;
    return { type, asset, isCross, leverage };
  }
  const orders = action.orders.map(({ a, b, p, s, r, t, c }) => ({ a, b, p, s, r, t, c }));
  return { type: action.type, orders, grouping: action.grouping };
}

/** MessagePack, for short strings, lists and maps, and numbers under 128. */
function pack(value: unknown): number[] {
  if (typeof value === 'boolean') return [value ? 0xc3 : 0xc2];
  if (typeof value === 'number') return [value];
  if (typeof value === 'string')
    return [...(value.length < 32 ? [0xa0 + value.length] : [0xd9, value.length]), ...Buffer.from(value)];
  if (Array.isArray(value)) return [0x90 + value.length, ...value.flatMap(pack)];
  const entries = Object.entries(value as object);
  return [0x80 + entries.length, ...entries.flat().flatMap(pack)];
}
