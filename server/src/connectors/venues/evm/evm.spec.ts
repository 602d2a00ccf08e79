import type { FundMove } from '@purser/shared-types';
import {
  createWalletClient,
  getAddress,
  type Hex,
  http,
  parseEther,
  parseGwei,
  parseTransaction,
  toHex,
} from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { bootApp } from '../../../../test/boot-app.js';
import { testSettings } from '../../../../test/boot-modules.js';
import { type Anvil, BOB, CAROL, describeWithAnvil, startAnvil } from '../../../../test/chain/anvil.js';
import { makeConstant, makeHollow, makeStrict } from '../../../../test/chain/stand-ins.js';
import { deployUniswap, type Uniswap, WALLET_KEY } from '../../../../test/chain/uniswap.js';
import { openWalletDesk } from '../../../../test/chain/wallet-desk.js';
import { serveOnLoopback } from '../../../../test/loopback.js';
import { MINUTE_MS } from '../../../platform/clock/index.js';
import { Redactor, type Variables } from '../../../platform/config/index.js';
import { Decimal } from '../../../platform/money/index.js';
import { evmChainOf } from './evm-chain.js';
import { bidWithin, outbid } from './gas.js';

const BUY = { symbol: 'WETH', usd: '100' };
const SELL = { symbol: 'ETH', quantity: '0.1' };
const PAY_BOB = { symbol: 'USDC', quantity: '25', to: 'bob' };

const minus = (a: string, ...rest: string[]) => Decimal.sub(a, Decimal.sum(...rest)).toString();
const gasOf = ({ receipt }: FundMove) => receipt!.fees[0]!.quantity;

describeWithAnvil('the EVM wallet', () => {
  const endings: (() => unknown)[] = [];
  let anvil: Anvil;
  let chain: Uniswap;
  let snapshot: unknown;
  beforeAll(async () => {
    anvil = await startAnvil({ atEnd: (end) => endings.push(end) });
    chain = await deployUniswap(anvil);
  });
  beforeEach(async () => {
    snapshot = await anvil.rpc('evm_snapshot');
  });
  afterEach(async () => {
    await anvil.rpc('anvil_dropAllTransactions');
    await anvil.rpc('evm_revert', snapshot);
    await anvil.rpc('anvil_setNextBlockBaseFeePerGas', toHex(parseGwei('0.1')));
    await automine(true);
  });
  afterAll(() => Promise.all(endings.map((end) => end())));

  const automine = (on: boolean) => anvil.rpc('evm_setAutomine', on);
  /** As another wallet program with the same key would. */
  const sendFromElsewhere = (transaction: object) =>
    createWalletClient({
      account: privateKeyToAccount(WALLET_KEY),
      transport: http(anvil.url),
    }).sendTransaction({
      chain: null,
      to: CAROL,
      gas: 100_000n,
      maxFeePerGas: parseGwei('50'),
      maxPriorityFeePerGas: parseGwei('10'),
      ...transaction,
    });

  async function open(variables?: Variables) {
    const desk = await openWalletDesk(anvil, chain, variables);
    const complete = async (move: FundMove) => desk.follow(await desk.confirm(move));
    return {
      ...desk,
      complete,
      make: async (tool: string, args: object) => complete(await desk.propose(tool, args)),
      /** A confirmed move whose transaction is in the node's pool, and in no block. */
      async pool(tool = 'transfer_token', args: object = PAY_BOB) {
        await automine(false);
        return desk.confirm(await desk.propose(tool, args));
      },
    };
  }

  describe('swaps', () => {
    it('buys in the best pool, with an exact allowance, and reports the fill that the chain made', async () => {
      const desk = await open();
      const move = await desk.propose('buy_token', BUY);
      expect(move.preview).toMatchObject({
        pay: { asset_id: `evm:local:${chain.usdc.address}`, quantity: '100' },
        receive: { quantity: '0.04996251' },
        value_usd: '100.00',
        slippage_bps: 8 + 50,
        legs: [
          `Allow the Uniswap router ${chain.router} to spend exactly 100 of USDC`,
          "Swap USDC for WETH in Uniswap v3's 0.05% pool, within 20 minutes",
        ],
      });

      await desk.confirm(move);
      await anvil.mine();
      expect(await chain.usdc.allowance()).toBe('100');
      await chain.bidUp('300');
      const done = await desk.follow(move);

      expect(done).toMatchObject({ status: 'settled', submissions: [{ nonce: 0 }, { nonce: 1 }] });
      expect(done.receipt).toMatchObject({
        reference: (await chain.swaps()).at(-1),
        paid: { quantity: '100' },
        received: { quantity: await chain.weth.balance() },
        fees: [{ asset_id: 'evm:local:native', quantity: minus('10', await chain.ether()) }],
      });
      expect(Number(done.receipt!.received!.quantity)).toBeLessThan(0.0499);
      expect([await chain.usdc.balance(), await chain.usdc.allowance()]).toEqual(['900', '0']);
      const mostCharged = desk
        .broadcasts()
        .map((payload) => parseTransaction(payload as Hex))
        .reduce((sum, { gas, maxFeePerGas }) => sum + gas! * maxFeePerGas!, 0n);
      expect(mostCharged).toBeLessThanOrEqual(parseEther(move.preview.bounds.max_network_fee!.quantity));
    });

    it('sells the coin with no allowance, and buys an exact quantity of it back after the price has moved a little', async () => {
      const desk = await open();
      const sale = await desk.make('sell_token', SELL);
      expect(sale.preview.legs).toHaveLength(1);
      expect(sale.receipt).toMatchObject({
        paid: { symbol: 'ETH', quantity: '0.1' },
        received: { quantity: minus(await chain.usdc.balance(), '1000') },
      });

      const dollars = await chain.usdc.balance();
      const proposed = await desk.propose('buy_token', SELL);
      await chain.bidUp('300');
      const purchase = await desk.complete(proposed);

      expect(purchase.receipt).toMatchObject({
        paid: { quantity: minus(dollars, await chain.usdc.balance()) },
        received: { symbol: 'ETH', quantity: '0.1' },
      });
      expect(await chain.ether()).toBe(minus('10', gasOf(sale), gasOf(purchase)));
      expect([await chain.ether(chain.router), await chain.weth.balance(chain.router)]).toEqual(['0', '0']);
    });

    it('first resets an allowance that the token will not change', async () => {
      await makeStrict(anvil, chain.usdc.address);
      const desk = await open();
      await desk.make('buy_token', { symbol: 'WETH', quantity: '0.01' });
      expect(await chain.usdc.allowance()).not.toBe('0');

      const move = await desk.make('buy_token', BUY);

      expect(move.preview.legs[0]).toBe("Set the Uniswap router's allowance of USDC to zero");
      expect(move).toMatchObject({ status: 'settled', submissions: { length: 3 } });
    });

    it('trades a token by its address, and never takes it for what it calls itself', async () => {
      const desk = await open();
      const { address } = chain.stray;
      const bought = await desk.make('buy_token', { symbol: getAddress(address), usd: '100' });
      expect(bought.preview).toMatchObject({
        receive: { symbol: expect.stringMatching(/^USDC \(unverified 0x/) },
        quote: { price: expect.stringMatching(/^(2|1\.99999)/), source: 'uniswap and coingecko' },
        slippage_bps: 80 + 50,
      });
      expect(bought.preview.legs[1]).toContain(`the unlisted token ${address}`);
      const transfer = await desk.refusalOf('transfer_token', { ...PAY_BOB, symbol: address });
      expect(transfer.error.code).toBe('no_price');

      const sold = await desk.make('sell_token', { symbol: address, quantity: 'all' });

      expect(sold).toMatchObject({
        status: 'settled',
        preview: { value_usd: expect.stringMatching(/^100\./) },
      });
      expect(await chain.stray.balance()).toBe('0');
    });

    it('asks again when the price has left the bounds, and signs no swap that would revert', async () => {
      const desk = await open();
      const first = await desk.propose('buy_token', BUY);
      await chain.bidUp('2000');
      const { status, superseded_by } = await desk.confirm(first);
      expect([status, desk.broadcasts()]).toEqual(['superseded', []]);

      const second = await desk.move(superseded_by!);
      expect(second.preview.legs[1]).toContain('0.3% pool');
      await desk.confirm(second);
      await anvil.mine();
      await makeConstant(anvil, chain.weth.address, '0x00');

      expect(await desk.follow(second)).toMatchObject({
        status: 'failed',
        reason: expect.stringContaining('would revert'),
      });
      expect(desk.broadcasts()).toHaveLength(1);
    });

    it('fails a swap that is mined after its deadline, once the revert is confirmed', async () => {
      const desk = await open();
      const move = await desk.pool('sell_token', SELL);
      await anvil.rpc('evm_increaseTime', 21 * 60);
      await anvil.mine();
      expect(await desk.look(move.id)).toMatchObject({
        status: 'submitted',
        reason: expect.stringContaining('reverted'),
      });

      expect(await desk.follow(move)).toMatchObject({ status: 'failed', receipt: null });
      expect(await chain.usdc.balance()).toBe('1000');
    });

    it('refuses what it cannot do, and says why', async () => {
      const desk = await open();
      const codeOf = async (tool: string, args: object) => (await desk.refusalOf(tool, args)).error.code;

      expect(await codeOf('buy_token', { symbol: 'UNI', usd: '5' })).toBe('unknown_symbol');
      expect(await codeOf('buy_token', { symbol: CAROL, usd: '5' })).toBe('not_a_token');
      expect(await codeOf('buy_token', { symbol: 'ETH', usd: '1001' })).toBe('insufficient_funds');
      expect(await codeOf('sell_token', { symbol: 'ETH', quantity: '10' })).toBe('insufficient_gas');
      expect(await codeOf('swap_tokens', { from: 'ETH', to: 'WETH', quantity: '0.1' })).toBe('same_asset');
      expect(await codeOf('swap_tokens', { from: 'ETH', to: chain.stray.address, quantity: '0.1' })).toBe(
        'no_pool',
      );
      desk.prices.ether.usd = 2100;
      await desk.pass(10 * MINUTE_MS);
      expect(await codeOf('sell_token', SELL)).toBe('slippage_exceeded');
      desk.prices.ether.usd = null;
      await desk.pass(10 * MINUTE_MS);
      expect(await codeOf('sell_token', SELL)).toBe('no_price');
      await anvil.rpc('anvil_setCode', chain.router, '0x');
      expect((await desk.refusalOf('sell_token', SELL)).error.message).toContain('EVM_LOCAL_UNISWAP_ROUTER');
    });
  });

  describe('transfers', () => {
    it("sends a token and the coin, and counts a rollup's data fee", async () => {
      const desk = await open();
      const before = await chain.ether(BOB);
      const token = await desk.make('transfer_token', PAY_BOB);
      await makeConstant(
        anvil,
        '0x420000000000000000000000000000000000000f',
        toHex(parseEther('0.01'), { size: 8 }),
      );
      const coin = await desk.make('transfer_token', { ...SELL, to: BOB });

      expect(token.preview.legs).toEqual([`Send USDC to ${getAddress(BOB)} on local`]);
      expect([token.receipt!.paid!.quantity, await chain.usdc.balance(BOB)]).toEqual(['25', '25']);
      expect([coin.receipt!.paid!.quantity, minus(await chain.ether(BOB), before)]).toEqual(['0.1', '0.1']);
      expect(coin.preview.fees[0]!.quantity).toMatch(/^0\.0100/);
    });

    it('asks a person about a transfer whose logs show nothing', async () => {
      await makeHollow(anvil, chain.usdc.address);
      const desk = await open();
      const move = await desk.follow(
        await desk.confirm(await desk.propose('transfer_token', PAY_BOB)),
        'needs_review',
      );

      expect(await desk.look(move.id)).toMatchObject({
        receipt: null,
        reason: expect.stringContaining('logs do not show'),
      });
    });

    it('sends nothing once gas costs more than was agreed, or the node is of another chain', async () => {
      const desk = await open();
      const first = await desk.propose('transfer_token', PAY_BOB);
      await anvil.rpc('anvil_setNextBlockBaseFeePerGas', toHex(parseGwei('100')));
      await anvil.mine();
      const { reason, superseded_by } = await desk.confirm(first);
      expect(reason).toContain('The network would now charge');

      desk.provider.alter = ({ method }, reply) =>
        method === 'eth_chainId' ? reply.replace('0x7a69', '0x1') : reply;
      const second = await desk.confirm(await desk.move(superseded_by!));

      expect(second).toMatchObject({
        status: 'failed',
        reason: expect.stringContaining('the chain with the id 1'),
      });
      expect(desk.broadcasts()).toEqual([]);
    });
  });

  describe('a transaction on its way', () => {
    it('tells of a reorg, and sends the same bytes again, but not during a freeze', async () => {
      const desk = await open();
      const { id } = await desk.pool();
      await anvil.mine();
      expect((await desk.look(id)).reason).toMatch(/in block \d+, and counts after 2 confirmations/);

      await desk.api.post('/v1/safety/freeze');
      await anvil.reorg(1);
      expect(await desk.look(id)).toMatchObject({
        status: 'unknown',
        reason: expect.stringContaining('A reorg took'),
      });
      await desk.look(id);
      expect(desk.broadcasts()).toHaveLength(1);
      await desk.api.post('/v1/safety/unfreeze');

      const done = await desk.follow(await desk.look(id));
      expect(done.status).toBe('settled');
      expect(desk.broadcasts()).toEqual([desk.broadcasts()[0], desk.broadcasts()[0]]);
      expect(await chain.usdc.balance(BOB)).toBe('25');
    });

    it('takes a refusal for no answer, and believes no receipt from a block that is not canonical', async () => {
      const desk = await open();
      desk.provider.refuse = ({ method }) =>
        method === 'eth_sendRawTransaction' ? { code: -32000, message: 'nonce too low' } : undefined;
      const move = await desk.pool();
      expect(move.status).toBe('unknown');

      desk.provider.refuse = () => undefined;
      desk.provider.alter = ({ method }, reply) =>
        method === 'eth_getTransactionReceipt'
          ? reply.replaceAll(/"blockHash":"\w+"/g, `"blockHash":"0x${'1'.repeat(64)}"`)
          : reply;
      await desk.look(move.id);
      await desk.follow(move, 'needs_review');
      expect((await desk.look(move.id)).reason).toContain('gives no receipt');

      desk.provider.alter = (_call, reply) => reply;
      expect((await desk.follow(move)).status).toBe('settled');
      expect(await chain.usdc.balance(BOB)).toBe('25');
    });

    it('is stuck after minutes in the pool, and fails once its cancellation is confirmed', async () => {
      const desk = await open();
      const { id } = await desk.pool();
      await desk.pass(6 * MINUTE_MS);
      expect(await desk.move(id)).toMatchObject({
        status: 'unknown',
        reason: expect.stringContaining('You can cancel'),
      });

      expect((await desk.decide(id, 'cancel')).status).toBe(200);
      expect((await desk.decide(id, 'cancel')).status).toBe(200);
      const done = await desk.follow(await desk.move(id));

      expect(done).toMatchObject({
        status: 'failed',
        reason: expect.stringContaining(`cancelled by the transaction ${done.submissions[2]!.reference}`),
      });
      expect([await chain.mined(), await chain.usdc.balance(BOB)]).toEqual([1, '0']);
    });

    it('cannot be recorded as failed while it could still be mined, and can be cancelled instead', async () => {
      const desk = await open();
      const { id } = await desk.pool();
      await desk.api.post('/v1/safety/freeze');
      await anvil.rpc('anvil_dropAllTransactions');
      await desk.look(id);
      await desk.pass(6 * MINUTE_MS);

      expect(
        (await desk.decide(id, 'review', { outcome: 'failed', note: 'Not on the explorer.' })).body,
      ).toMatchObject({
        code: 'fund_move_still_open',
        current_status: 'needs_review',
      });
      await desk.decide(id, 'cancel');
      await anvil.mine(2);
      await desk.pass(MINUTE_MS);
      expect(await desk.move(id)).toMatchObject({
        status: 'failed',
        reason: expect.stringContaining('cancelled by'),
      });
    });

    it.each([
      ['key', { EVM_PRIVATE_KEY: '0b5e55ed'.repeat(8) }],
      ['chain id', { EVM_LOCAL_CHAIN_ID: '1' }],
    ])('is left to a person once a new %s keeps Purser from ending it', async (what, variables) => {
      const before = await open();
      const { id } = await before.pool();
      const desk = await before.restart({ variables });
      for (let looks = 0; looks < 3; looks++) await desk.pass(6 * MINUTE_MS);

      expect(await desk.move(id)).toMatchObject({
        status: 'needs_review',
        reason: expect.stringMatching(`${what} .*has changed`),
      });
      const review = await desk.decide(id, 'review', { outcome: 'failed', note: 'Its nonce is spent.' });
      expect(review.body.status).toBe('failed');
    });

    it('fails when another transaction is found with its nonce, and not on the nonce alone', async () => {
      const desk = await open();
      const move = await desk.pool();
      const other = await sendFromElsewhere({ nonce: 0 });
      await anvil.mine(9);
      expect((await desk.decide(move.id, 'cancel')).body.detail).toContain('too late');
      desk.provider.refuse = ({ method, params }) =>
        method === 'eth_getBlockByNumber' && params[1] ? { code: -32000, message: 'pruned' } : undefined;
      await desk.follow(move, 'needs_review');

      desk.provider.refuse = () => undefined;
      expect(await desk.follow(move)).toMatchObject({
        status: 'failed',
        reason: expect.stringContaining(`${other} took its nonce`),
      });
    });

    it('settles when another wallet program speeds it up', async () => {
      const desk = await open();
      const move = await desk.pool();
      const { to, data } = parseTransaction(desk.broadcasts()[0] as Hex);
      const faster = await sendFromElsewhere({ nonce: 0, to, data });

      expect(await desk.follow(move)).toMatchObject({ status: 'settled', receipt: { reference: faster } });
    });

    it('takes a nonce above those of the node, and above its own when the node lags', async () => {
      const desk = await open();
      await anvil.receipt(await sendFromElsewhere({}));
      const first = await desk.make('transfer_token', PAY_BOB);
      desk.provider.alter = ({ params }, reply) =>
        params[1] === 'pending' ? reply.replace('"0x2"', '"0x0"') : reply;
      const second = await desk.make('transfer_token', PAY_BOB);

      expect([first, second]).toMatchObject(
        [1, 2].map((nonce) => ({ status: 'settled', submissions: [{ nonce }] })),
      );
    });
  });

  it('shows the listed tokens of a watched address, and moves none', async () => {
    await chain.stray.send(CAROL, '3');
    const desk = await open({
      EVM_PRIVATE_KEY: undefined,
      EVM_WATCH_ADDRESSES: `Savings:${getAddress(CAROL)}`,
      EVM_LOCAL_TOKENS: `UNI:${chain.stray.address}=crypto:uniswap`,
    });

    expect((await desk.api.get('/v1/status')).body).toMatchObject({
      market_data: 'live',
      accounts: [{ id: 'paper' }, { id: 'savings-local', live: true, kinds: [], chain: 'local' }],
    });
    expect((await desk.api.get('/v1/portfolio')).body.accounts[1].holdings).toMatchObject([
      { asset_id: 'evm:local:native', quantity: '10000' },
      { symbol: 'UNI', quantity: '3', value_usd: '22.50' },
    ]);
    const refusal = await desk.refusalOf('transfer_token', { ...SELL, to: 'bob', account: 'savings-local' });
    expect(refusal.error.code).toBe('account_unable');
  });
});

describe("the wallet's settings", () => {
  const NODE = { EVM_BASE_RPC_URL: 'http://127.0.0.1:1' };
  const base = (variables: Variables) => evmChainOf('base', testSettings(variables).chains.get('base')!);

  it.each(
    [
      [{ EVM_PRIVATE_KEY: WALLET_KEY }, 'EVM_PRIVATE_KEY: There is no chain'],
      [{ ...NODE, EVM_PRIVATE_KEY: WALLET_KEY.slice(0, -1) }, 'EVM_PRIVATE_KEY: Must be a private key'],
      [{ ...NODE, EVM_PRIVATE_KEY: 'f'.repeat(64) }, 'EVM_PRIVATE_KEY: Must be a private key'],
      [{ ...NODE, EVM_WATCH_ADDRESSES: `a:${BOB},b:${WALLET_KEY}` }, 'EVM_WATCH_ADDRESSES: Item 2'],
      [{ ...NODE, EVM_WATCH_ADDRESSES: `a:${BOB},b:${BOB}` }, 'EVM_WATCH_ADDRESSES: Has an address twice'],
      [{ EVM_BASE_USDC: BOB }, 'EVM_BASE_RPC_URL'],
      [{ ...NODE, EVM_BASE_UNISWAP_ROUTER: WALLET_KEY }, 'EVM_BASE_UNISWAP_ROUTER: Must be an address'],
      [{ ...NODE, EVM_BASE_TOKENS: `usdc:${BOB}` }, 'EVM_BASE_TOKENS: "usdc" is listed already'],
      [{ ...NODE, EVM_BASE_CHAIN_ID: '84532', EVM_BASE_UNISWAP_ROUTER: BOB }, 'EVM_BASE_USDC: Required'],
    ].map(([variables, message]) => [message, variables] as [string, Variables]),
  )('are refused with %s', (message, variables) => {
    expect(() => base(variables)).toThrow(message);
    expect(() => base(variables)).not.toThrow(WALLET_KEY.slice(2, 20));
  });

  it('give a known chain its contracts, and a testnet under that name none of them', () => {
    expect(base(NODE)).toMatchObject({ id: 8453, uniswap: { wrapped: `0x42${'0'.repeat(37)}6` } });
    expect(base({ ...NODE, EVM_BASE_CHAIN_ID: '84532' })).toMatchObject({
      uniswap: undefined,
      listings: [{ symbol: 'ETH' }],
    });
  });

  it('mask the key in every spelling', () => {
    const digits = WALLET_KEY.slice(2);
    const redactor = new Redactor(testSettings({ ...NODE, EVM_PRIVATE_KEY: digits }));

    expect(redactor.text(`${WALLET_KEY} ${digits} 0x${digits.toUpperCase()}`)).toBe(
      '[redacted] [redacted] [redacted]',
    );
  });

  it('stop the boot when a chain of your own has a key and no id', async () => {
    const node = await serveOnLoopback((_request, response) => response.end());
    const variables = { EVM_MINE_RPC_URL: node, EVM_PRIVATE_KEY: WALLET_KEY };

    await expect(bootApp({ variables })).rejects.toThrow('EVM_MINE_CHAIN_ID: Required');
  });
});

describe('a bid for gas', () => {
  const need = { gas: 100_000n, dataFee: 1_000_000n };

  it.each([
    [10n, 21n],
    [60n, 100n],
    [99n, 100n],
    [100n, undefined],
  ])('stays within what was agreed at a base fee of %i', (baseFee, maxFeePerGas) => {
    expect(bidWithin(13_000_000n, need, { baseFee, tip: 1n })?.maxFeePerGas).toBe(maxFeePerGas);
  });

  it('outbids every earlier one, even a tip of nothing', () => {
    const earlier = [100n, 200n].map((maxFeePerGas) => ({ maxFeePerGas, maxPriorityFeePerGas: 0n }));

    expect(outbid(earlier, { baseFee: 10n, tip: 0n })).toEqual({
      maxFeePerGas: 251n,
      maxPriorityFeePerGas: 1n,
    });
  });
});
