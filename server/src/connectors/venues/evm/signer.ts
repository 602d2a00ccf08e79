import type { PrivateKeyAccount } from 'viem';
import type { Address, Hex } from '../../chain/index.js';
import type { Bid } from './gas.js';
import type { Call } from './wallet-replies.js';

export interface Transaction extends Call, Bid {
  chainId: number;
  nonce: number;
  gas: bigint;
}

export interface SignedTransaction extends Transaction {
  payload: Hex;
  hash: Hex;
}

/** The only holder of the key, in fields that no log or inspection can reach. */
export class Signer {
  readonly #key: Hex;
  #account: Promise<PrivateKeyAccount> | undefined;

  constructor(key: Hex) {
    this.#key = key;
  }

  async address(): Promise<Address> {
    return (await this.account()).address.toLowerCase() as Address;
  }

  async sign(transaction: Transaction): Promise<SignedTransaction> {
    const account = await this.account();
    return readSigned(await account.signTransaction({ ...transaction, type: 'eip1559' }));
  }

  private account(): Promise<PrivateKeyAccount> {
    return (this.#account ??= import('viem/accounts').then((viem) => viem.privateKeyToAccount(this.#key)));
  }
}

export async function readSigned(stored: string): Promise<SignedTransaction> {
  const { keccak256, parseTransaction } = await import('viem');
  const payload = stored as `0x02${string}`;
  // A field that is zero is left out.
  const { chainId, to, data = '0x', value = 0n, nonce = 0, gas = 0n, ...bid } = parseTransaction(payload);
  const { maxFeePerGas = 0n, maxPriorityFeePerGas = 0n } = bid;
  const call = { to: to as Address, data, value };
  return {
    ...call,
    chainId,
    nonce,
    gas,
    maxFeePerGas,
    maxPriorityFeePerGas,
    payload,
    hash: keccak256(payload),
  };
}
