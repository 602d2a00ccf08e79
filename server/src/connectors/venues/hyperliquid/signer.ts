import type { JsonObject } from '@purser/shared-types';
import type { PrivateKeyAccount } from 'viem';
import type { Clock } from '../../../platform/clock/index.js';
import type { HyperliquidSettings } from '../../../platform/config/index.js';

/** Any chain id will do. This is the one that Hyperliquid's own client uses, on both networks. */
const SIGNATURE_CHAIN_ID = '0x66eee';
const WITHDRAWAL_TYPES = {
  'HyperliquidTransaction:Withdraw': [
    { name: 'hyperliquidChain', type: 'string' },
    { name: 'destination', type: 'string' },
    { name: 'amount', type: 'string' },
    { name: 'time', type: 'uint64' },
  ],
};

/** Holds the key, and turns actions into payloads that only its network accepts. The libraries load at first use. */
export class Signer {
  private loading: Promise<PrivateKeyAccount> | undefined;
  private lastNonce = 0;

  constructor(
    private readonly settings: HyperliquidSettings,
    private readonly clock: Clock,
  ) {}

  /** The account that the key acts for. An API wallet's own address holds nothing. */
  async user(): Promise<string> {
    return this.settings.accountAddress?.toLowerCase() ?? this.address();
  }

  async address(): Promise<string> {
    return (await this.wallet()).address.toLowerCase();
  }

  async signAction(action: JsonObject, expiresAfter: number): Promise<string> {
    const [wallet, { signL1Action }] = await Promise.all([
      this.wallet(),
      import('@nktkas/hyperliquid/signing'),
    ]);
    const nonce = this.nextNonce();
    const isTestnet = this.settings.network === 'testnet';
    const signature = await signL1Action({ wallet, action, nonce, isTestnet, expiresAfter });
    return JSON.stringify({ action, nonce, signature, expiresAfter });
  }

  async signWithdrawal(destination: string, amount: string): Promise<string> {
    const [wallet, { signUserSignedAction }] = await Promise.all([
      this.wallet(),
      import('@nktkas/hyperliquid/signing'),
    ]);
    const nonce = this.nextNonce();
    const action = {
      type: 'withdraw3',
      signatureChainId: SIGNATURE_CHAIN_ID,
      hyperliquidChain: this.settings.network === 'testnet' ? 'Testnet' : 'Mainnet',
      destination: destination.toLowerCase(),
      amount,
      time: nonce,
    } as const;
    const signature = await signUserSignedAction({ wallet, action, types: WITHDRAWAL_TYPES });
    return JSON.stringify({ action, nonce, signature });
  }

  /** Hyperliquid takes each nonce once, and wants it near the time. */
  private nextNonce(): number {
    return (this.lastNonce = Math.max(this.clock.now(), this.lastNonce + 1));
  }

  private wallet(): Promise<PrivateKeyAccount> {
    return (this.loading ??= import('viem/accounts').then(({ privateKeyToAccount }) =>
      privateKeyToAccount(this.settings.privateKey),
    ));
  }
}
