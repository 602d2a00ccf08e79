// No installed package has the bytecode of WETH9 or of an odd token. Each of these is OpenZeppelin's ERC-20 behind a
// few instructions that handle one or two calls differently.
import { type Address, type Hex, keccak256, slice, toFunctionSelector } from 'viem';
import type { Anvil } from './anvil.js';

// prettier-ignore
const OPCODES: Record<string, string> = {
  STOP: '00', ADD: '01', SUB: '03', LT: '10', EQ: '14', ISZERO: '15', OR: '17', SHR: '1c', KECCAK: '20',
  CALLER: '33', CALLVALUE: '34', CALLDATALOAD: '35', CALLDATASIZE: '36', CALLDATACOPY: '37',
  RETURNDATASIZE: '3d', RETURNDATACOPY: '3e', MSTORE: '52', SLOAD: '54', SSTORE: '55', JUMP: '56', JUMPI: '57',
  GAS: '5a', CALL: 'f1', RETURN: 'f3', DELEGATECALL: 'f4', REVERT: 'fd',
};

/** A number is pushed, `name:` marks a place, and `@name` pushes it. */
function assemble(source: string): Hex {
  const places = new Map<string, number>();
  const push = (digits: string) => (0x5f + digits.length / 2).toString(16) + digits;
  const pass = () =>
    source
      .trim()
      .split(/\s+/)
      .reduce((code, word) => {
        if (word.endsWith(':')) return places.set(word.slice(0, -1), code.length / 2) && `${code}5b`;
        if (word.startsWith('@'))
          return code + push((places.get(word.slice(1)) ?? 0).toString(16).padStart(4, '0'));
        return code + (word.startsWith('0x') ? push(word.slice(2)) : OPCODES[word]);
      }, '');
  pass();
  return `0x${pass()}`;
}

const on = (signature: string, place: string) =>
  `0x00 CALLDATALOAD 0xe0 SHR ${toFunctionSelector(signature)} EQ @${place} JUMPI`;
const slotIn = (mapping: string, key: string) => `${mapping} 0x20 MSTORE ${key} 0x00 MSTORE 0x40 0x00 KECCAK`;
const answer = (value: string) => `${value} 0x00 MSTORE 0x20 0x00 RETURN`;
const [FIRST, SECOND] = ['0x04 CALLDATALOAD', '0x24 CALLDATALOAD'];
const BALANCE = slotIn('0x00', 'CALLER');
const ALLOWANCE = slotIn(slotIn('0x01', 'CALLER'), FIRST);

async function overlay(anvil: Anvil, token: Address, source: string) {
  const original = slice(keccak256(token), 12);
  await anvil.rpc('anvil_setCode', original, await anvil.rpc('eth_getCode', token, 'latest'));
  const code = assemble(`${source}
    plain: CALLDATASIZE 0x00 0x00 CALLDATACOPY 0x00 0x00 CALLDATASIZE 0x00 ${original} GAS DELEGATECALL ISZERO @fail JUMPI
      RETURNDATASIZE 0x00 0x00 RETURNDATACOPY RETURNDATASIZE 0x00 RETURN
    fail: 0x00 0x00 REVERT`);
  await anvil.rpc('anvil_setCode', token, code);
}

/** As in WETH9, neither a deposit nor a withdrawal logs a transfer. */
export function makeWrapped(anvil: Anvil, token: Address) {
  return overlay(
    anvil,
    token,
    `${on('deposit()', 'deposit')} ${on('withdraw(uint256)', 'withdraw')} @plain JUMP
    deposit: ${BALANCE} SLOAD CALLVALUE ADD ${BALANCE} SSTORE STOP
    withdraw: ${FIRST} ${BALANCE} SLOAD LT @fail JUMPI ${FIRST} ${BALANCE} SLOAD SUB ${BALANCE} SSTORE
      0x00 0x00 0x00 0x00 ${FIRST} CALLER GAS CALL ISZERO @fail JUMPI STOP`,
  );
}

/** As USDT does, it changes an allowance only from or to zero. */
export function makeStrict(anvil: Anvil, token: Address) {
  return overlay(
    anvil,
    token,
    `${on('approve(address,uint256)', 'approve')} @plain JUMP
    approve: ${SECOND} ISZERO ${ALLOWANCE} SLOAD ISZERO OR @plain JUMPI @fail JUMP`,
  );
}

/** A transfer says that it worked, and does nothing. */
export function makeHollow(anvil: Anvil, token: Address) {
  return overlay(
    anvil,
    token,
    `${on('transfer(address,uint256)', 'transfer')} @plain JUMP transfer: ${answer('0x01')}`,
  );
}

/** Gives this number to every call. */
export function makeConstant(anvil: Anvil, address: Address, value: Hex) {
  return anvil.rpc('anvil_setCode', address, assemble(answer(value)));
}
