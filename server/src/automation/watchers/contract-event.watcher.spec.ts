import type { JsonObject } from '@purser/shared-types';
import { encodeAbiParameters, keccak256, pad, parseAbiParameters, toEventSelector, toHex } from 'viem';
import { ALICE, BOB, CAROL, describeWithAnvil } from '../../../test/chain/anvil.js';
import { bootChain } from '../../../test/chain/boot-chain.js';
import { arm } from '../../../test/chain/watch.js';

const CONTRACT = `0x${'c0'.repeat(20)}` as const;
const TRANSFER = 'Transfer(address indexed from, address indexed to, uint256 value)';

const on = (address: string, event: string, where?: JsonObject) =>
  ({ kind: 'contract_event', chain: 'local', address, event, where }) as const;
const encode = (types: string, ...values: unknown[]) =>
  encodeAbiParameters(parseAbiParameters(types), values);

describeWithAnvil('the contract event watcher', () => {
  it('reports one event of one contract, with its arguments', async () => {
    const { anvil, ...world } = await bootChain();
    const [token, other] = [await anvil.deployToken(), await anvil.deployToken()];
    const watching = await arm(world, on(token.address, `event ${TRANSFER}`));
    const hash = await token.send(BOB, '1.5');
    await other.send(BOB, '2');

    expect(await watching.next()).toEqual([
      {
        chain: 'local',
        address: token.address,
        event: 'Transfer',
        arg_from: ALICE,
        arg_to: BOB,
        arg_value: '1500000000000000000',
        transaction_hash: hash,
        block_number: 3,
        log_index: 0,
        time: expect.stringMatching(/^\d{4}-.*Z$/),
      },
    ]);
    expect(await watching.next()).toEqual([]);
  });

  it('compares addresses in any letter case, and numbers exactly', async () => {
    const { anvil, ...world } = await bootChain();
    const token = await anvil.deployToken();
    const where = { to: `0x${BOB.slice(2).toUpperCase()}`, value: '1000000000000000001' };
    const watching = await arm(world, on(token.address, TRANSFER, where));
    await token.send(BOB, '1');
    await token.send(CAROL, '1.000000000000000001');
    const hash = await token.send(BOB, '1.000000000000000001');
    expect(await watching.next()).toMatchObject([{ transaction_hash: hash }]);
  });

  it('reads a standard event without names or "indexed", as ERC-20 and as ERC-721', async () => {
    const { anvil, ...world } = await bootChain();
    const token = await anvil.deployToken({ decimals: 0 });
    const nft = await anvil.deploy('ERC721PresetMinterPauserAutoId', ['Art', 'ART', '']);
    const tokens = await arm(world, on(token.address, 'Transfer(address,address,uint256)', { 2: 5 }));
    const nfts = await arm(world, on(nft.address, 'Transfer(address from, address to, uint tokenId)'));
    await token.send(BOB, '5');
    await nft.call('mint', BOB);
    expect(await tokens.next()).toMatchObject([{ arg_0: ALICE, arg_1: BOB, arg_2: '5' }]);
    expect(await nfts.next()).toMatchObject([{ arg_to: BOB, arg_token_id: '0' }]);
  });

  it('works out what is indexed when only one reading fits', async () => {
    const { anvil, ...world } = await bootChain();
    const watching = await arm(world, on(CONTRACT, 'Voted(bool inFavour, address voter)'));
    await anvil.emit(CONTRACT, [toEventSelector('Voted(bool,address)'), pad(BOB)], pad('0x01'));
    expect(await watching.next()).toMatchObject([{ arg_in_favour: true, arg_voter: BOB }]);
  });

  it.each([
    ['Paid(address payer, address payee)', /1 indexed argument, and the signature does not say which/],
    ['Paid(address indexed payer, address indexed payee)', /does not fit the signature/],
  ])('says so when %s cannot be read, whatever the filter', async (event, message) => {
    const { anvil, ...world } = await bootChain();
    const watching = await arm(world, on(CONTRACT, event, { payee: CAROL }));
    await anvil.emit(CONTRACT, [toEventSelector('Paid(address,address)'), pad(ALICE)], pad(BOB));
    await expect(watching.next()).rejects.toThrow(message);
  });

  it('gives structs, lists and long text as bounded JSON, and filters on an indexed string', async () => {
    const { anvil, ...world } = await bootChain();
    const event = 'Filed(string indexed tag, int24 tick, (address who, uint256[] lots) order, string note)';
    const watching = await arm(world, on(CONTRACT, event, { tag: 'urgent', tick: -5 }));
    const data = encode('int24, (address, uint256[]), string', -5, [BOB, [1n, 2n]], 'x'.repeat(3000));
    for (const tag of ['later', 'urgent']) {
      await anvil.emit(CONTRACT, [toEventSelector(`event ${event}`), keccak256(toHex(tag))], data);
    }
    expect(await watching.next()).toMatchObject([
      {
        arg_tag: keccak256(toHex('urgent')),
        arg_tick: '-5',
        arg_order: [BOB, ['1', '2']],
        arg_note: `${'x'.repeat(1000)}…`,
      },
    ]);
  });

  it('reports an event that has no arguments', async () => {
    const { anvil, ...world } = await bootChain();
    const watching = await arm(world, on(CONTRACT, 'Paused()'));
    await anvil.emit(CONTRACT, [toEventSelector('Paused()')]);
    expect(await watching.next()).toMatchObject([{ event: 'Paused' }]);
  });
});
