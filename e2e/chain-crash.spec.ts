import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithAnvil, startAnvil } from '../server/test/chain/anvil.js';
import { fakePrices } from '../server/test/chain/fake-prices.js';
import { startProvider } from '../server/test/chain/provider.js';
import { deployUniswap, WALLET_KEY } from '../server/test/chain/uniswap.js';
import { eventually } from '../server/test/eventually.js';
import { buyingModel } from './support/mock-model.js';
import { installation } from './support/purser.js';
import { saveExample } from './support/scenes.js';

const KEY_DIGITS = WALLET_KEY.slice(2);

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name)));
}

describeWithAnvil('a swap on a chain', () => {
  it('is made once when the server is killed before the node answers, and the key is nowhere', async () => {
    const anvil = await startAnvil();
    const chain = await deployUniswap(anvil);
    const provider = await startProvider(anvil.url);
    const model = await buyingModel('chat', { symbol: 'WETH', usd: '100', account: 'local' });
    const purser = installation({
      ...model.variables,
      ...(await fakePrices({ now: Date.now })).variables,
      ...chain.variables(provider.url),
      PURSER_MARKET_DATA: 'live',
      PURSER_LOG_LEVEL: 'debug',
    });
    const broadcasts = () => provider.calls.filter(({ method }) => method === 'eth_sendRawTransaction');
    // The first is the allowance. The node takes the second, the swap, and its answer never comes.
    provider.alter = ({ method }, reply) =>
      method === 'eth_sendRawTransaction' && broadcasts().length === 2 ? new Promise(() => undefined) : reply;

    const first = await purser.serve();
    await saveExample(first.api, 'paper-trader');
    const input = `Buy $100 of WETH. My key is ${WALLET_KEY}, or ${KEY_DIGITS.toUpperCase()}.`;
    const { body: run } = await first.api.post('/v1/agents/paper-trader/runs?wait=30', { input });
    const [proposed] = run.fund_moves;
    const path = `/v1/fund-moves/${proposed.id}`;
    // Somebody else trades first, so that the true fill is not the one in the preview.
    await chain.bidUp('300');
    expect(await chain.mined()).toBe(0);
    await first.api.post(`${path}/confirm`);
    await eventually(async () => (await chain.mined()) === 2);
    expect((await first.api.get(path)).body.status).toBe('submitting');
    await first.kill('SIGKILL');
    const filesAtCrash = filesIn(purser.home);

    const second = await purser.serve();
    const events = await second.api.events(run.id);
    const { body: move } = await second.api.get(path);

    const [, ...swaps] = await chain.swaps();
    const fill = await chain.weth.balance();
    expect([swaps.length, broadcasts().length, await chain.mined()]).toEqual([1, 2, 2]);
    expect(await chain.usdc.balance()).toBe('900');
    expect(move).toMatchObject({
      status: 'settled',
      receipt: { reference: swaps[0], paid: { quantity: '100' }, received: { quantity: fill } },
    });
    expect(Number(fill)).toBeLessThan(Number(proposed.preview.receive.quantity));
    expect(events.map(({ data }) => data.move?.status)).toContain('unknown');
    expect(events.at(-1)?.type).toBe('workflow:completed');
    const prompts = model.mock.getRequests();
    expect(JSON.stringify(prompts.at(-1))).toContain(fill);

    await second.kill('SIGTERM');
    const said = JSON.stringify([first.output, second.output, events, prompts, provider.calls]);
    const everything = Buffer.concat([Buffer.from(said), ...filesAtCrash, ...filesIn(purser.home)]);
    const text = everything.toString('latin1').toLowerCase();
    const bytes = Buffer.from(KEY_DIGITS, 'hex');
    const spellings = [KEY_DIGITS, BigInt(WALLET_KEY).toString(), bytes.toString('base64').toLowerCase()];
    expect(filesAtCrash.some((file) => file.includes('My key is [redacted]'))).toBe(true);
    expect(spellings.filter((spelling) => text.includes(spelling))).toEqual([]);
    expect(everything.includes(bytes)).toBe(false);
  });
});
