import { PurserError } from '../../../platform/errors/index.js';
import type { LastNonce, LegLookup, LegOrder, LegOutcome, Sender, SentLeg, SignedLeg } from '../sending.js';
import { bidWithin, gasLimit, outbid } from './gas.js';
import { legCall } from './leg-call.js';
import { lookUp } from './look-up.js';
import { NOTES } from './notes.js';
import { legOf, type Plan, readPlan } from './plan.js';
import { conditionsOf, mustRehearse } from './rehearse.js';
import { readSigned, type Signer } from './signer.js';
import type { Network, Wallet } from './wallet.js';

export class EvmSender implements Sender {
  readonly chain = {
    broadcast: (payload: string) => this.network.node.broadcast(payload),
    isOpen: (leg: SentLeg) => this.isOpen(leg),
    signCancellation: (leg: SentLeg) => this.signCancellation(leg),
  };

  constructor(
    private readonly network: Network,
    private readonly chainId: number,
    private readonly signer: Signer,
  ) {}

  async sign(
    { intent, bounds, position, clientId, ...order }: LegOrder,
    lastNonce: LastNonce,
  ): Promise<SignedLeg> {
    const plan = readPlan(order.plan);
    const wallet = await this.walletFor(plan);
    if (plan.swap && plan.swap.router !== wallet.chain.uniswap?.router) throw settingsChanged('router');

    const { step, maxFee } = legOf(plan, position);
    const conditions = await conditionsOf(wallet);
    const call = await legCall(step, { intent, bounds, route: plan }, conditions.now);
    const bid = bidWithin(BigInt(maxFee), await mustRehearse(wallet, step, call), conditions);
    if (!bid) {
      throw new PurserError(
        'conflict',
        'network_fee_exceeded',
        'The network now charges more than was agreed.',
      );
    }

    const scope = `evm:${this.chainId}:${wallet.address}`;
    const [pending, last] = await Promise.all([
      wallet.node.count(wallet.address, 'pending'),
      lastNonce(scope),
    ]);
    const nonce = Math.max(pending, (last ?? -1) + 1);
    const { payload, hash } = await this.signer.sign({ ...call, ...bid, chainId: this.chainId, nonce });
    return { clientId, payload, expiresAt: null, reference: hash, nonce: { scope, value: nonce } };
  }

  /** A refusal is thrown like any other error: signed bytes can be mined for as long as their nonce is free. */
  async submit({ payload }: SentLeg): Promise<LegOutcome> {
    await this.network.node.broadcast(payload);
    return { status: 'submitted', note: NOTES.waiting };
  }

  /**
   * The plan names the wallet, so a leg is still followed after the key has changed. One that the new settings can
   * neither follow nor cancel goes to a person, or it would hold the account for ever.
   */
  async lookUp(leg: SentLeg): Promise<LegLookup> {
    const plan = readPlan(leg.plan);
    if (plan.chainId !== this.chainId) return { status: 'cannot_look_up', note: NOTES.otherChain };
    const found = await lookUp({ ...this.network, address: plan.wallet }, leg, plan);
    const stranded = found.status === 'stuck' && plan.wallet !== (await this.signer.address());
    return stranded ? { status: 'cannot_look_up', note: NOTES.otherKey } : found;
  }

  /** With another key or chain nothing here can cancel it, so a person must be able to close it by a review. */
  private async isOpen(leg: SentLeg): Promise<boolean> {
    const { wallet, chainId } = readPlan(leg.plan);
    if (chainId !== this.chainId || wallet !== (await this.signer.address())) return false;
    const { nonce } = await readSigned(leg.payload);
    if ((await this.network.node.count(wallet, 'latest')) <= nonce) return true;
    return ['submitted', 'settled'].includes((await this.lookUp(leg)).status);
  }

  private async signCancellation(leg: SentLeg): Promise<{ payload: string; reference: string }> {
    const wallet = await this.walletFor(readPlan(leg.plan));
    const sent = await readSigned(leg.payload);
    const { nonce, chainId } = sent;
    if ((await wallet.node.count(wallet.address, 'latest')) > nonce) {
      const message = 'It is too late to cancel: a transaction with its nonce is in a block already.';
      throw new PurserError('conflict', 'fund_move_not_cancellable', message);
    }

    const call = { to: wallet.address, data: '0x', value: 0n } as const;
    const { gas } = await mustRehearse(wallet, 'transfer', call);
    const earlier = [sent, ...(await Promise.all(leg.cancellations.map(readSigned)))];
    const bid = outbid(earlier, await conditionsOf(wallet));
    const { payload, hash } = await this.signer.sign({ ...call, ...bid, gas: gasLimit(gas), chainId, nonce });
    return { payload, reference: hash };
  }

  /** Nothing is signed but for the wallet and the chain of the preview. */
  private async walletFor(plan: Plan): Promise<Wallet> {
    const address = await this.signer.address();
    if (plan.wallet !== address) throw settingsChanged('key');
    if (plan.chainId !== this.chainId) throw settingsChanged('chain id');
    await this.network.node.checkId();
    return { ...this.network, address };
  }
}

function settingsChanged(what: string): PurserError {
  const message = `The ${what} in the settings has changed since this move was previewed.`;
  return new PurserError('conflict', 'wallet_changed', message);
}
