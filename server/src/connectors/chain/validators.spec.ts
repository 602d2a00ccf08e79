import { parseEventSignature } from './event-signature.js';
import { faultOfEventFilter, faultOfEventSignature, faultOfToken } from './index.js';

const ADDRESS = '0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913';

describe('an event signature', () => {
  it.each([
    'Transfer(address,address,uint256)',
    'Transfer(address from, address to, uint value)',
    'event Transfer(address indexed from, address indexed to, uint256 value);',
    ' event  Transfer (\n  address indexed,\n  address indexed ,\n  uint256\n) ',
  ])('may be written as %j', (text) => {
    expect(faultOfEventSignature(text)).toBeUndefined();
    expect(parseEventSignature(text).canonical).toBe('Transfer(address,address,uint256)');
  });

  it('spells structs out, and gives each argument a field', () => {
    const { canonical, args } = parseEventSignature(
      'Sold(uint _tokenId, (address to, uint n)[] parts, bool)',
    );
    expect(canonical).toBe('Sold(uint256,(address,uint256)[],bool)');
    expect(args.map(({ field }) => field)).toEqual(['arg_token_id', 'arg_parts', 'arg_2']);
  });

  it.each([
    ['', /Solidity event signature/],
    ['Transfer', /Solidity event signature/],
    ['Transfer(adress from)', /Solidity event signature/],
    ['Transfer(uint257 value)', /Solidity event signature/],
    ['function transfer(address to)', /Solidity event signature/],
    ['Note(uint256 a) anonymous', /anonymous/],
    ['Four(bool indexed, bool indexed, bool indexed, bool indexed)', /at most 3 indexed/],
    ['Twins(uint256 id, uint256 _id)', /both be reported as arg_id/],
  ])('is refused as %j', (text, fault) => {
    expect(faultOfEventSignature(text)).toMatch(fault);
  });
});

describe('an event filter', () => {
  const event =
    'E(address who, uint256 n, int8 tick, bool ok, bytes4 id, bytes blob, string s, uint8[] all, bool)';

  it.each([
    { who: ADDRESS, n: 5, tick: -128, ok: true, id: '0xAABBCCDD', blob: '0x', s: 'x', 8: 'false' },
    { n: (2n ** 256n - 1n).toString() },
    {},
  ])('may be %j', (where) => {
    expect(faultOfEventFilter(event, where)).toBeUndefined();
  });

  it.each([
    [{ whom: ADDRESS }, /no argument "whom". Use one of: who, n/],
    [{ who: 'vitalik.eth' }, /40 hexadecimal/],
    [{ n: 1e18 }, /in quotes/],
    [{ n: '1.5' }, /whole number/],
    [{ n: -1 }, /in its range/],
    [{ tick: 128 }, /in its range/],
    [{ ok: 1 }, /true or false/],
    [{ id: '0xaa' }, /8 hexadecimal/],
    [{ s: null }, /text/],
    [{ all: [1] }, /cannot compare/],
  ])('is refused as %j', (where, fault) => {
    expect(faultOfEventFilter(event, where)).toMatch(fault);
  });

  it('leaves a faulty signature to the other check', () => {
    expect(faultOfEventFilter('nonsense', { a: 1 })).toBeUndefined();
  });
});

describe('a token', () => {
  it.each([
    ['base', 'usdc'],
    ['arbitrum', 'WETH'],
    ['ethereum', 'ETH'],
    ['my-chain', 'native'],
    ['my-chain', ADDRESS],
  ])('on %s may be %s', (chain, token) => {
    expect(faultOfToken(chain, token)).toBeUndefined();
  });

  it.each([
    ['base', 'PEPE', /address, or one of: native, ETH, USDC, WETH\./],
    ['polygon', 'ETH', /address, or one of: native\./],
    ['polygon', 'USDC', /no token "USDC" on polygon/],
  ])('on %s may not be %s', (chain, token, fault) => {
    expect(faultOfToken(chain, token)).toMatch(fault);
  });
});
