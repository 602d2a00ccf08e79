import { bootModules } from '../../../test/boot-modules.js';
import { arm, watch } from '../../../test/chain/watch.js';
import { bootLiveMarket } from '../../../test/market/boot-live-market.js';
import { SimulatedMarket } from '../../connectors/market-data/simulated/simulated-market.js';
import { DAY_MS, HOUR_MS, toTimestamp } from '../../platform/clock/index.js';
import { Decimal } from '../../platform/money/index.js';
import { WatchersModule } from './index.js';

const ABOVE = { kind: 'price', symbol: 'eth', above: '3000' } as const;

async function simulated(price: string) {
  const booted = await bootModules([WatchersModule]);
  const pin = (to: string) => booted.app.get(SimulatedMarket).pin('ETH', new Decimal(to));
  await pin(price);
  return { ...booted, pin };
}

const live = () => bootLiveMarket({ imports: [WatchersModule] });

describe('the price watcher', () => {
  it('matches once when the price crosses, and not at the threshold itself', async () => {
    const world = await simulated('2900');
    const watching = await arm(world, ABOVE);
    await world.pin('3000');
    expect(await watching.next()).toEqual([]);

    await world.pin('3000.01');
    expect(await watching.next()).toEqual([
      {
        symbol: 'ETH',
        price: '3000.01',
        currency: 'USD',
        direction: 'above',
        threshold: '3000',
        previous_price: '3000',
        source: 'simulated',
        as_of: toTimestamp(world.clock.now()),
      },
    ]);
    world.clock.advance(DAY_MS);
    expect(await watching.next()).toEqual([]);
  });

  it('waits for the next crossing when the price is already beyond', async () => {
    const world = await simulated('2900');
    const watching = await arm(world, { kind: 'price', symbol: 'ETH', below: '3000' });
    expect(await watching.next()).toEqual([]);
    expect(watching.skipped).toEqual([expect.stringMatching(/already below 3000 USD.*next crossing/)]);

    await world.pin('3100');
    await watching.next();
    await world.pin('2950');
    expect(await watching.next()).toMatchObject([{ direction: 'below', previous_price: '3100' }]);
  });

  it('alerts once while a price wobbles within the cooldown, a restart included', async () => {
    const before = await simulated('2999');
    const first = await arm(before, ABOVE);
    await before.pin('3001');
    expect(await first.next()).toHaveLength(1);

    const world = await simulated('3001');
    const watching = watch(world, ABOVE, first.cursor);
    const wobble = async () => {
      await world.pin('2999');
      await watching.next();
      await world.pin('3001');
      return watching.next();
    };
    expect(await watching.next()).toEqual([]);
    expect(await wobble()).toEqual([]);
    expect(watching.skipped).toEqual([expect.stringContaining('cooldown of 3600 seconds')]);

    world.clock.advance(HOUR_MS);
    expect(await watching.next()).toEqual([]);
    expect(await wobble()).toHaveLength(1);
  });

  it('trips nothing on a missing price', async () => {
    const world = await live();
    const watching = await arm(world, { kind: 'price', symbol: 'AAPL', below: '200', poll_seconds: 120 });
    world.yahoo.shares[0]!.price = null;
    await expect(watching.next()).rejects.toMatchObject({ code: 'no_price' });

    world.yahoo.shares[0]!.price = 199;
    expect(await watching.next()).toMatchObject([{ price: '199', previous_price: '231.4' }]);
  });

  it.each(['AAPL', 'fx:EUR'])(
    'accepts the last price of %s over a long weekend, but not for ever',
    async (symbol) => {
      const world = await live();
      const watching = await arm(world, { kind: 'price', symbol, above: '1000' });
      world.clock.advance(2 * DAY_MS);
      expect(await watching.next()).toEqual([]);
      world.clock.advance(3 * DAY_MS);
      await expect(watching.next()).rejects.toMatchObject({ code: 'stale_price' });
    },
  );

  it('refuses a coin price that is hours old, and ignores one older than the last', async () => {
    const world = await live();
    const watching = await arm(world, { kind: 'price', symbol: 'ETH', below: '2' });
    const answerWithAge = (ageMs: number) => {
      world.clock.advance(1);
      const last_updated_at = Math.floor((world.clock.now() - ageMs) / 1000);
      world.coingecko.queued.push({ body: { ethereum: { usd: 1, last_updated_at } } });
      return watching.next();
    };
    expect(await answerWithAge(HOUR_MS / 2)).toEqual([]);
    await expect(answerWithAge(2 * HOUR_MS)).rejects.toMatchObject({ code: 'stale_price' });
    expect(await answerWithAge(0)).toHaveLength(1);
  });

  it('takes no change of source for a crossing', async () => {
    const definition = { kind: 'price', symbol: 'ETH', above: '2' } as const;
    const { cursor } = await arm(await simulated('1'), definition);
    const watching = watch(await live(), definition, cursor);
    expect(await watching.next()).toEqual([]);
    expect(watching.skipped).toEqual([expect.stringContaining('already above')]);
  });

  it('shares one request among the watchers of an asset', async () => {
    const world = await live();
    await Promise.all(['1', '2', '3'].map((above) => arm(world, { kind: 'price', symbol: 'ETH', above })));
    expect(world.coingecko.requests).toHaveLength(1);
  });
});
