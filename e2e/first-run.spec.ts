import { example, installation } from './support/purser.js';
import { saveExample } from './support/scenes.js';

describe('with no settings', () => {
  it('an example agent answers a price question from real tool results, over REST and the CLI', async () => {
    const purser = installation();
    const { api, output } = await purser.serve();
    expect(output.stdout).toContain('Demo mode');
    await saveExample(api, 'price-checker');
    await api.put('/v1/market/simulated/ETH', { price: '3141.59' });

    const { status, body: run } = await api.post('/v1/agents/price-checker/runs?test=1&wait=30', {
      input: 'What is the price of ETH?',
    });
    expect([status, run.status, run.usage.tool_calls]).toEqual([200, 'completed', 1]);
    expect(run.output.__adhoc__).toContain('3,141.59');

    await api.put('/v1/market/simulated/ETH', { price: '2718.28' });
    const { code, stdout, stderr } = await purser.run([
      'agents',
      'run',
      'price-checker',
      'What is the price of ETH?',
    ]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^ETH is 2,718\.28 USD/);
    expect(stderr).toContain('get_price');
  });

  it('the CLI does the same with no server running', async () => {
    const purser = installation();
    expect((await purser.run(['agents', 'import', example('price-checker')])).code).toBe(0);
    expect(await purser.run(['agents', 'run', 'price-checker', 'price of bitcoin'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^BTC is [\d,.]+ USD \(source: simulated/),
    });
  });
});
