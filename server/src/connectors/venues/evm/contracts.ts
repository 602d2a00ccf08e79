import type { Address, Hex } from '../../chain/index.js';
import type { Call } from './wallet-replies.js';

/** Every function that the wallet calls. The quoter's and the router's tuples differ in their order. */
const SIGNATURES = {
  decimals: '()',
  balanceOf: '(address owner)',
  allowance: '(address owner, address spender)',
  approve: '(address spender, uint256 amount)',
  transfer: '(address to, uint256 amount)',

  quoteExactInputSingle: '((address tokenIn, address tokenOut, uint256 amount, uint24 fee, uint160 limit))',
  quoteExactOutputSingle: '((address tokenIn, address tokenOut, uint256 amount, uint24 fee, uint160 limit))',

  WETH9: '()',
  exactInputSingle:
    '((address tokenIn, address tokenOut, uint24 fee, address recipient, uint256 amountIn, uint256 minOut, uint160 limit))',
  exactOutputSingle:
    '((address tokenIn, address tokenOut, uint24 fee, address recipient, uint256 amountOut, uint256 maxIn, uint160 limit))',
  unwrapWETH9: '(uint256 minAmount, address recipient)',
  refundETH: '()',
  multicall: '(uint256 deadline, bytes[] calls)',

  getL1FeeUpperBound: '(uint256 size)',
};

export async function callTo(to: Address, name: keyof typeof SIGNATURES, ...args: unknown[]): Promise<Call> {
  const { encodeFunctionData, parseAbi } = await import('viem');
  const signatures: string[] = [`function ${name}${SIGNATURES[name]}`];
  return { to, value: 0n, data: encodeFunctionData({ abi: parseAbi(signatures), functionName: name, args }) };
}

/** The numbers in a reply. There are none if the call reverted, or the address has no contract. */
export function wordsOf(reply: Hex | null): bigint[] {
  return (reply?.slice(2).match(/.{64}/g) ?? []).map((digits) => BigInt(`0x${digits}`));
}
