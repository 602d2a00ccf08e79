import { privateKeyToAddress } from 'viem/accounts';
import { FakeClock } from '../../../../test/fake-clock.js';
import { FakeExchange } from '../../../../test/hyperliquid/fake-exchange.js';
import { API_WALLET_KEY, OWNER, OWNER_KEY } from '../../../../test/hyperliquid/fake-hyperliquid.js';
import { recoverSigner } from '../../../../test/hyperliquid/recover-signer.js';
import { loadSettings } from '../../../platform/config/index.js';
import { Decimal } from '../../../platform/money/index.js';
import { USDC } from '../../market-data/index.js';
import { fundsOf } from './funds.js';
import { onTick, priceOrder } from './pricing.js';
import { bookReply, perpsReply, spotReply } from './replies.js';
import { Signer } from './signer.js';

describe('a limit price', () => {
  it.each([
    ['2010.0555', 4, '2010', '2010.1'],
    ['123456.7', 5, '123456', '123457'],
    ['99999.5', 5, '99999', '100000'],
    ['0.0123456', 0, '0.012345', '0.012346'],
    ['1.23456', 4, '1.23', '1.24'],
    ['2000.5', 4, '2000.5', '2000.5'],
  ])('of %s, with %i size decimals, is %s for a buy and %s for a sale', (limit, decimals, buy, sale) => {
    const ticks = [true, false].map((buys) => onTick(new Decimal(limit), { decimals }, buys).toString());

    expect(ticks).toEqual([buy, sale]);
  });

  it('narrows to the slippage cap, but still reaches the last level that the order needs', () => {
    const [bids] = bookReply.parse({
      levels: [
        [
          { px: '100', sz: '1' },
          { px: '99', sz: '5' },
        ],
        [],
      ],
    }).levels;
    const sale = { asset: { ...USDC, decimals: 2 }, buys: false, quantity: new Decimal(2) };

    const limits = [null, 120, 10].map((maxSlippageBps) => {
      const { limit, slippageBps } = priceOrder(sale, bids, new Decimal(100), { maxSlippageBps });
      return `${limit.toString()} at ${slippageBps}`;
    });

    expect(limits).toEqual(['98.5 at 150', '98.8 at 120', '99 at 100']);
  });
});

describe('the cash beside a position', () => {
  it.each([
    ['isolated', '10', undefined, '900', '880'],
    ['cross', '10', undefined, '890', '880'],
    ['cross', '-150', undefined, '900', '880'],
    ['isolated', '10', '100', '400', '400'],
    ['isolated', '10', '-2000', '400', '500'],
  ])(
    'that is %s with a profit of %s, and a unified hold of %s, is %s with %s free',
    (type, unrealizedPnl, hold, ...expected) => {
      const terms = {
        coin: 'ETH',
        szi: '1',
        entryPx: '2000',
        marginUsed: '100',
        cumFunding: { sinceOpen: '0' },
      };
      const perps = perpsReply.parse({
        assetPositions: [{ position: { ...terms, unrealizedPnl, leverage: { type, value: 20 } } }],
        marginSummary: { accountValue: '1000' },
        withdrawable: '880',
        time: 0,
      });
      const spot =
        hold === undefined
          ? undefined
          : spotReply.parse({ balances: [{ coin: 'USDC', total: '500', hold }] });

      const { cash, free } = fundsOf(perps, spot);

      expect([cash.toString(), free.toString()]).toEqual(expected);
    },
  );
});

describe("Hyperliquid's settings", () => {
  it.each([
    ['HYPERLIQUID_PRIVATE_KEY', { HYPERLIQUID_PRIVATE_KEY: OWNER_KEY.slice(0, -1) }],
    ['HYPERLIQUID_PRIVATE_KEY', { HYPERLIQUID_PRIVATE_KEY: 'f'.repeat(64) }],
    ['HYPERLIQUID_PRIVATE_KEY', { HYPERLIQUID_PRIVATE_KEY: '', HYPERLIQUID_ACCOUNT_ADDRESS: OWNER }],
    ['HYPERLIQUID_ACCOUNT_ADDRESS', { HYPERLIQUID_ACCOUNT_ADDRESS: OWNER_KEY }],
    ['HYPERLIQUID_NETWORK', { HYPERLIQUID_NETWORK: 'main' }],
    ['HYPERLIQUID_API_URL', { HYPERLIQUID_API_URL: 'https://api.hyperliquid.xyz/' }],
  ])('name a wrong %s, and never show a key', (name, variables) => {
    const load = () => loadSettings({ HYPERLIQUID_PRIVATE_KEY: OWNER_KEY, ...variables });

    expect(load).toThrow(new RegExp(`^${name}: (?!.*[\\da-f]{16})`));
  });
});

describe('the fake exchange', () => {
  const ORDER = {
    a: 3,
    b: true,
    p: '2010',
    s: '0.01',
    r: false,
    t: { limit: { tif: 'Ioc' } },
    c: `0x${'1'.padStart(32, '0')}`,
  };
  const action = (changes = {}) => ({
    type: 'order' as const,
    orders: [{ ...ORDER, ...changes }],
    grouping: 'na',
  });

  function connect(variables = {}) {
    const clock = new FakeClock();
    const exchange = new FakeExchange(clock, 'testnet', OWNER, privateKeyToAddress(API_WALLET_KEY));
    const signer = new Signer(
      loadSettings({ HYPERLIQUID_PRIVATE_KEY: OWNER_KEY, ...variables }).hyperliquid!,
      clock,
    );
    return {
      exchange,
      signer,
      sign: (changes = {}) => signer.signAction(action(changes), clock.now()),
      send: async (payload: string) => JSON.stringify(await exchange.act(JSON.parse(payload))),
    };
  }

  it("recovers the signer of the test vector in Hyperliquid's Python SDK", async () => {
    const signature = {
      r: '0xeba0664bed2676fc4e5a743bf89e5c7501aa6d870bdb9446e122c9466c5cd16d',
      s: '0x7f3e74825c9114bc59086f1eebea2928c190fdfbfde144827cb02b85bbe90988',
      v: 28,
    } as const;
    const order = action({ a: 1, p: '100', s: '100', t: { limit: { tif: 'Gtc' } } });

    expect(await recoverSigner({ action: order, nonce: 0, signature }, 'testnet')).toBe(
      privateKeyToAddress(`0x${'0123456789'.repeat(7).slice(0, 64)}`),
    );
  });

  it.each([
    ['tick size', { p: '2010.05' }],
    ['invalid size', { s: '0.01001' }],
    ['trailing zeros', { p: '2010.0' }],
    ['minimum value', { s: '0.004' }],
    ['Reduce only', { r: true }],
  ])('refuses an order: %s', async (words, changes) => {
    const { sign, send } = connect();

    expect(await send(await sign(changes))).toContain(words);
  });

  it('refuses a used nonce and a changed order, but fills a repeated cloid again', async () => {
    const { exchange, sign, send } = connect();
    const payload = await sign();
    await send(payload);

    expect(await send(payload)).toContain('duplicate nonce');
    expect(await send((await sign()).replace('"0.01"', '"0.02"'))).toContain('does not exist');
    await send(await sign());
    expect(exchange.fills).toHaveLength(2);
  });

  it.each([
    ['does not exist', { HYPERLIQUID_PRIVATE_KEY: API_WALLET_KEY }],
    ['different signature', { HYPERLIQUID_NETWORK: 'mainnet' }],
  ])('refuses a withdrawal by an API wallet, or for the other network: %s', async (words, variables) => {
    const { signer, send } = connect(variables);

    expect(await send(await signer.signWithdrawal(OWNER, '5'))).toContain(words);
  });
});
