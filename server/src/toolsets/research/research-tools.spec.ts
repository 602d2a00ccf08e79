import { bootModules } from '../../../test/boot-modules.js';
import { bootLiveMarket } from '../../../test/market/boot-live-market.js';
import { runReadTool } from '../../../test/market/run-read-tool.js';
import { ResearchToolsModule } from './index.js';

async function calculate(op: string, a: unknown, b: unknown) {
  const { app } = await bootModules([ResearchToolsModule]);
  return runReadTool(app, 'calculate', { op, a, b });
}

describe('calculate', () => {
  it.each([
    ['add', 0.1, 0.2, '0.3'],
    ['subtract', '1', '1.00000001', '-0.00000001'],
    ['multiply', '123456789012345678', '1000000', '123456789012345678000000'],
    ['multiply', '-1', '0', '0'],
    ['divide', '2', '3', '0.666666666666666666666667'],
    ['percent_change', '200', '150', '-25'],
    ['percent_change', '-200', '-150', '25'],
  ])('%s of %s and %s is %s', async (op, a, b, result) => {
    expect(await calculate(op, a, b)).toEqual({ result });
  });

  it.each([
    ['divide', '1', '0'],
    ['percent_change', '0', '1'],
  ])('refuses %s of %s and %s', async (op, a, b) => {
    await expect(calculate(op, a, b)).rejects.toMatchObject({ code: 'division_by_zero' });
  });

  it.each(['1,000', 'NaN', '0x10', ''])('refuses the number %j', async (a) => {
    await expect(calculate('add', a, '1')).rejects.toThrow('Must be a plain number');
  });
});

describe('get_news', () => {
  it('labels the headlines of the simulated market', async () => {
    const { app } = await bootModules([ResearchToolsModule]);
    expect(await runReadTool(app, 'get_news', { query: 'BTC' })).toEqual({
      items: [
        {
          title: expect.stringMatching(/^\[Simulated\] Bitcoin (rises|falls)/),
          summary: expect.stringContaining('This is not real news.'),
          url: null,
          source: 'simulated',
          published_at: '2026-06-01T12:00:00.000Z',
        },
      ],
      failed_sources: [],
    });
  });

  it('gives ten headlines unless told otherwise', async () => {
    const { app } = await bootModules([ResearchToolsModule]);
    expect(await runReadTool(app, 'get_news', {})).toHaveProperty('items.length', 10);
    expect(await runReadTool(app, 'get_news', { limit: 3 })).toHaveProperty('items.length', 3);
  });

  it('fails, and simulates nothing, when the live feeds are down', async () => {
    const { app } = await bootLiveMarket({ imports: [ResearchToolsModule] });
    await expect(runReadTool(app, 'get_news', {})).rejects.toMatchObject({ code: 'news_unavailable' });
  });
});
