import { inspect } from 'node:util';
import { bootModules } from '../../../test/boot-modules.js';
import { BOB, CAROL, describeWithAnvil } from '../../../test/chain/anvil.js';
import { bootChain, RPC_KEY, type RpcCall } from '../../../test/chain/boot-chain.js';
import { arm, watch } from '../../../test/chain/watch.js';
import { serveOnLoopback } from '../../../test/loopback.js';
import { HOUR_MS, MINUTE_MS } from '../../platform/clock/index.js';
import { WatchersModule } from './index.js';

const BOBS = { kind: 'wallet', chain: 'local', address: BOB } as const;

function blocksOf({ method, params }: RpcCall) {
  const { fromBlock, toBlock } = params[0] as Record<string, string>;
  return method === 'eth_getLogs' ? Number(toBlock) - Number(fromBlock) + 1 : 0;
}

describe('a chain watcher without a working node', () => {
  it('names the variable of a chain that is not configured', async () => {
    const watching = watch(await bootModules([WatchersModule]), { ...BOBS, chain: 'base' });
    await expect(watching.poll()).rejects.toThrow('Set EVM_BASE_RPC_URL');
  });

  it.each([
    [401, `Unknown key ${RPC_KEY}`, /HTTP 401/],
    [429, 'Slow down', /limiting requests/],
    [200, `{"error":{"code":-32600,"message":"Unknown key ${RPC_KEY}"}}`, /error code -32600/],
    [200, `{"result":"${RPC_KEY}"}`, /cannot read/],
    [200, `<html>${RPC_KEY}`, /EVM_LOCAL_RPC_URL/],
    [0, 'a dropped connection', /could not be reached/],
  ])('keeps the URL out of the error for %d %s', async (status, body, message) => {
    const url = await serveOnLoopback((_, response) =>
      status ? response.writeHead(status).end(body) : response.destroy(),
    );
    const world = await bootModules([WatchersModule], { EVM_LOCAL_RPC_URL: `${url}/${RPC_KEY}` });
    const error = await watch(world, BOBS)
      .poll()
      .catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'PurserError', message: expect.stringMatching(message) });
    expect(inspect(error, { depth: null, showHidden: true })).not.toMatch(
      new RegExp(`${RPC_KEY}|127\\.0\\.0\\.1`),
    );
  });
});

describeWithAnvil('a chain watcher', () => {
  it('refuses the node of another chain', async () => {
    const world = await bootChain({ chain: 'base', chainId: 1 });
    await expect(watch(world, { ...BOBS, chain: 'base' }).poll()).rejects.toThrow(
      /EVM_BASE_RPC_URL.*id 1,.*8453/,
    );
  });

  it("waits for the chain's usual confirmations when none are set", async () => {
    const { anvil, ...world } = await bootChain({ chain: 'ethereum', chainId: 1, confirmations: null });
    const watching = await arm(world, { ...BOBS, chain: 'ethereum' });
    await anvil.sendEther(BOB, '1');
    await anvil.mine(4);
    expect(await watching.next()).toEqual([]);
    await anvil.mine();
    expect(await watching.next()).toHaveLength(1);
  });

  it('throws while the head stands still for long, and recovers when it moves', async () => {
    const { anvil, ...world } = await bootChain();
    const watching = await arm(world, BOBS);
    world.clock.advance(9 * MINUTE_MS);
    expect(await watching.next()).toEqual([]);
    world.clock.advance(MINUTE_MS);
    await expect(watching.next()).rejects.toMatchObject({ code: 'stale_chain' });
    await anvil.sendEther(BOB, '1');
    expect(await watching.next()).toHaveLength(1);
  });

  it('halves a range of logs that is refused, and remembers what worked for a while', async () => {
    const { anvil, provider, ...world } = await bootChain();
    const token = await anvil.deployToken();
    const watching = await arm(world, { ...BOBS, token: token.address, direction: 'in' });
    provider.refuse = (call) =>
      blocksOf(call) > 10 ? { status: 413, code: -32614, message: 'too wide' } : undefined;
    const rangesAsked = async () => {
      await anvil.mine(39);
      await token.send(BOB, '1');
      provider.calls.length = 0;
      expect(await watching.next()).toHaveLength(1);
      return provider.calls.map(blocksOf).filter(Boolean);
    };
    expect(await rangesAsked()).toEqual([40, 20, 10, 10, 10, 10]);
    expect(await rangesAsked()).toEqual([10, 10, 10, 10]);
    world.clock.advance(HOUR_MS);
    provider.refuse = () => undefined;
    expect(await rangesAsked()).toEqual([40]);
  });

  it.each([
    [500, [4, 2, 1]],
    [429, [4]],
  ])('gives up on logs that fail with HTTP %d, and loses nothing', async (status, ranges) => {
    const { anvil, provider, ...world } = await bootChain();
    const token = await anvil.deployToken();
    const watching = await arm(world, { ...BOBS, direction: 'in' });
    await token.send(BOB, '1');
    await anvil.mine(3);
    provider.refuse = (call) => (blocksOf(call) > 0 ? { status, code: -32005, message: 'no' } : undefined);
    await expect(watching.next()).rejects.toThrow('EVM_LOCAL_RPC_URL');
    provider.refuse = () => undefined;
    expect(await watching.next()).toHaveLength(1);
    expect(provider.calls.map(blocksOf).filter(Boolean)).toEqual([...ranges, 4]);
  });

  it('catches up in steps, by blocks and by matches', async () => {
    const { anvil, ...world } = await bootChain();
    const watching = await arm(world, BOBS);
    await anvil.mine(110);
    for (let blocks = 0; blocks < 3; blocks++) {
      await anvil.inOneBlock(async () => {
        for (let sent = 0; sent < 55; sent++) await anvil.sendEther(BOB, '1');
      });
    }
    world.clock.advance(MINUTE_MS);
    const polls = [await watching.poll(), await watching.poll(), await watching.poll()];
    expect(polls.map(({ matches, behind }) => [matches.length, behind])).toEqual([
      [0, true],
      [110, true],
      [55, false],
    ]);
    expect(new Set(polls.flatMap(({ matches }) => matches.map((match) => match.transaction_hash))).size).toBe(
      165,
    );
  });

  it('makes no request twice for watchers that poll together or just after', async () => {
    const { anvil, provider, ...world } = await bootChain();
    const token = await anvil.deployToken();
    const event = { kind: 'contract_event', chain: 'local', address: token.address } as const;
    const [straggler, ...watchers] = await Promise.all([
      arm(world, BOBS),
      arm(world, { ...BOBS, min_quantity: '1' }),
      arm(world, { ...BOBS, address: CAROL }),
      arm(world, { ...event, event: 'Transfer(address,address,uint256)' }),
      arm(world, { ...event, event: 'Transfer(address from, address to, uint value)', where: { to: BOB } }),
    ]);
    await anvil.sendEther(BOB, '1', CAROL);
    await token.send(BOB, '1');
    world.clock.advance(MINUTE_MS);
    provider.calls.length = 0;

    const polls = [
      ...(await Promise.all(watchers.map((watching) => watching.poll()))),
      await straggler.poll(),
    ];
    expect(polls.map(({ matches }) => matches.length)).toEqual([2, 1, 1, 1, 2]);
    const calls = provider.calls.map((call) => JSON.stringify(call));
    expect(calls).toEqual([...new Set(calls)]);
  });
});
