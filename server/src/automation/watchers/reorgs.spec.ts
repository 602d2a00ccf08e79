import { BOB, CAROL, describeWithAnvil } from '../../../test/chain/anvil.js';
import { bootChain } from '../../../test/chain/boot-chain.js';
import { arm, watch } from '../../../test/chain/watch.js';

async function bootWatching(kind: 'wallet' | 'contract_event', confirmations = 1) {
  const world = await bootChain({ confirmations });
  const token = await world.anvil.deployToken();
  await token.send(CAROL, '100');
  await world.anvil.mine();
  const event = 'Transfer(address indexed from, address indexed to, uint256 value)';
  const definition =
    kind === 'wallet'
      ? { kind, chain: 'local', address: BOB }
      : { kind, chain: 'local', address: token.address, event, where: { to: BOB } };
  return { ...world, token, definition, watching: await arm(world, definition) };
}

const hashesOf = (matches: Record<string, unknown>[]) => matches.map((match) => match.transaction_hash);

describeWithAnvil('through reorgs and restarts', () => {
  describe.each(['wallet', 'contract_event'] as const)('the %s watcher', (kind) => {
    it('neither repeats nor loses a match over a restart', async () => {
      const { token, watching, definition, restart } = await bootWatching(kind);
      await token.send(BOB, '1');
      expect(await watching.next()).toHaveLength(1);
      const whileDown = await token.send(BOB, '1');
      expect(hashesOf(await watch(await restart(), definition, watching.cursor).next())).toEqual([whileDown]);
    });

    it('never reports what a reorg removes before it is confirmed', async () => {
      const { anvil, token, watching } = await bootWatching(kind, 3);
      await token.send(BOB, '1');
      await anvil.mine();
      expect(await watching.next()).toEqual([]);
      await anvil.reorg(2);
      const kept = await token.send(BOB, '2');
      await anvil.mine();
      expect(await watching.next()).toEqual([]);
      await anvil.mine();
      expect(hashesOf(await watching.next())).toEqual([kept]);
    });

    it('finds what a reorg puts into blocks that it has already read', async () => {
      const { anvil, token, watching } = await bootWatching(kind);
      const snapshot = await anvil.rpc('evm_snapshot');
      for (let polls = 0; polls < 3; polls++) {
        await anvil.mine();
        await watching.next();
      }
      await anvil.rpc('evm_revert', snapshot);
      const hash = await token.send(BOB, '1');
      expect(await watching.next()).toEqual([]);
      await anvil.mine(2);
      expect(hashesOf(await watching.next())).toEqual([hash]);
      expect(watching.skipped).toEqual([]);
    });

    it('does not repeat a transaction that is mined again, in another block and at another log index', async () => {
      const { anvil, token, watching, definition, restart } = await bootWatching(kind);
      const hash = await token.send(BOB, '1');
      expect(await watching.next()).toMatchObject([{ transaction_hash: hash, log_index: 0 }]);
      const resend = await anvil.keepForResending(hash);
      await anvil.reorg(1);
      expect(await watching.next()).toEqual([]);

      let newcomer;
      await anvil.inOneBlock(async () => {
        newcomer = await token.send(BOB, '1', CAROL);
        await resend();
      });
      expect(await anvil.receipt(hash)).toMatchObject({ logs: [{ logIndex: '0x1' }] });
      expect(hashesOf(await watch(await restart(), definition, watching.cursor).next())).toEqual([newcomer]);
    });

    it('says so, and goes on, when a reorg reaches behind its start', async () => {
      const { anvil, token, watching } = await bootWatching(kind);
      await anvil.reorg(2);
      const hash = await token.send(BOB, '1');
      expect(hashesOf(await watching.next())).toEqual([hash]);
      expect(watching.skipped).toEqual([expect.stringContaining('Blocks up to 3 are not read again')]);
    });

    it('loses nothing to a reorg in the middle of a poll', async () => {
      const { anvil, provider, token, watching } = await bootWatching(kind);
      const snapshot = await anvil.rpc('evm_snapshot');
      await anvil.mine();
      await watching.next();
      await anvil.mine();
      let hash;
      provider.refuse = async ({ method }) => {
        if (method !== 'eth_getLogs') return undefined;
        provider.refuse = () => undefined;
        await anvil.rpc('evm_revert', snapshot);
        hash = await token.send(BOB, '1');
        await anvil.mine();
        return undefined;
      };
      const matches = [...(await watching.next()), ...(await watching.next())];
      expect(hashesOf(matches)).toEqual([hash]);
    });
  });

  it('does not repeat ether that is mined again', async () => {
    const { anvil, watching } = await bootWatching('wallet');
    const resend = await anvil.keepForResending(await anvil.sendEther(BOB, '1'));
    expect(await watching.next()).toHaveLength(1);
    await anvil.reorg(1);
    await resend();
    await anvil.sendEther(BOB, '2');
    expect(await watching.next()).toMatchObject([{ quantity: '2' }]);
  });
});
