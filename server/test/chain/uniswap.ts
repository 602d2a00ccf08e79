import { createRequire } from 'node:module';
import {
  type Abi,
  type Address,
  decodeFunctionResult,
  encodeDeployData,
  encodeFunctionData,
  erc20Abi,
  formatEther,
  formatUnits,
  type Hex,
  maxUint256,
  parseEther,
  parseUnits,
  toEventSelector,
  toHex,
  zeroAddress,
} from 'viem';
import { Decimal } from 'decimal.js';
import { ALICE, type Anvil } from './anvil.js';
import { makeWrapped } from './stand-ins.js';

/** Made up for these tests. The wallet starts with 10 ETH and 1,000 USDC. */
export const WALLET_KEY = '0x5ca1ab1e0ddba11c0ffee0fa11faceb00cfeedbeefdecade0123456789abcdef';
export const WALLET: Address = '0x1a2984dd7ed321429f1dd5cdefdd92ae09d61703';

const require = createRequire(import.meta.url);
const ARTIFACTS = {
  factory: 'v3-core/artifacts/contracts/UniswapV3Factory.sol/UniswapV3Factory',
  positions: 'v3-periphery/artifacts/contracts/NonfungiblePositionManager.sol/NonfungiblePositionManager',
  quoter: 'v3-periphery/artifacts/contracts/lens/QuoterV2.sol/QuoterV2',
  router: 'swap-router-contracts/artifacts/contracts/SwapRouter02.sol/SwapRouter02',
};
const GAS = toHex(10_000_000);
/** The widest range that suits every tier's tick spacing. */
const LAST_TICK = 886_800;

export type Uniswap = Awaited<ReturnType<typeof deployUniswap>>;

/**
 * Uniswap v3's own contracts, with ETH at 2,000 USDC in three pools, of which the cheapest is shallow.
 * `stray` is worth 2 USDC, is in no settings, and calls itself USDC.
 */
export async function deployUniswap(anvil: Anvil) {
  async function must(transaction: { from?: Address; to?: Address; data: Hex }) {
    const receipt = await anvil.receipt(await anvil.send({ ...transaction, gas: GAS }));
    if (receipt.status !== '0x1') throw new Error('A transaction of the set-up reverted.');
    return receipt;
  }
  const contract = (address: Address, abi: Abi) => ({
    address,
    write: (functionName: string, ...args: unknown[]) =>
      must({ to: address, data: encodeFunctionData({ abi, functionName, args }) }),
    async read(functionName: string, ...args: unknown[]) {
      const call = { to: address, data: encodeFunctionData({ abi, functionName, args }) };
      return decodeFunctionResult({
        abi,
        functionName,
        data: await anvil.rpc<Hex>('eth_call', call, 'latest'),
      });
    },
  });
  async function deploy(name: keyof typeof ARTIFACTS, ...args: unknown[]) {
    const { abi, bytecode } = require(`@uniswap/${ARTIFACTS[name]}.json`);
    return contract((await must({ data: encodeDeployData({ abi, bytecode, args }) })).contractAddress, abi);
  }
  async function token(symbol: string, decimals: number) {
    const { address, send } = await anvil.deployToken({ symbol, decimals });
    const { read, write } = contract(address, erc20Abi);
    const whole = async (units: Promise<unknown>) => formatUnits((await units) as bigint, decimals);
    return {
      address,
      decimals,
      send,
      write,
      balance: (owner: Address = WALLET) => whole(read('balanceOf', owner)),
      allowance: () => whole(read('allowance', WALLET, router.address)),
    };
  }
  type Token = Awaited<ReturnType<typeof token>>;

  const [usdc, weth, stray] = [await token('USDC', 6), await token('WETH', 18), await token('USDC', 18)];
  await makeWrapped(anvil, weth.address);
  await anvil.rpc('anvil_setBalance', weth.address, toHex(parseEther('1000000')));
  const factory = await deploy('factory');
  const positions = await deploy('positions', factory.address, weth.address, zeroAddress);
  const quoter = await deploy('quoter', factory.address, weth.address);
  const router = await deploy('router', zeroAddress, factory.address, positions.address, weth.address);
  await factory.write('enableFeeAmount', 100, 1);
  for (const { write } of [usdc, weth, stray]) await write('approve', positions.address, maxUint256);
  await usdc.write('approve', router.address, maxUint256);

  async function openPool(fee: number, other: Token, quantity: string, dollars: string) {
    const [first, second] = [
      { address: usdc.address, units: parseUnits(dollars, 6) },
      { address: other.address, units: parseUnits(quantity, other.decimals) },
    ].sort((a, b) => (a.address < b.address ? -1 : 1));
    const [token0, token1, amount0, amount1] = [first!.address, second!.address, first!.units, second!.units];
    const sqrtPrice = Decimal.div(String(amount1), String(amount0)).sqrt().times(Decimal.pow(2, 96));
    await positions.write(
      'createAndInitializePoolIfNecessary',
      token0,
      token1,
      fee,
      BigInt(sqrtPrice.toFixed(0)),
    );
    await positions.write('mint', [
      token0,
      token1,
      fee,
      -LAST_TICK,
      LAST_TICK,
      amount0,
      amount1,
      0,
      0,
      ALICE,
      maxUint256,
    ]);
    return (await factory.read('getPool', token0, token1, fee)) as Address;
  }
  await openPool(100, weth, '1', '2000');
  const bestPool = await openPool(500, weth, '200', '400000');
  await openPool(3000, weth, '100', '200000');
  await openPool(3000, stray, '10000', '20000');
  await anvil.rpc('anvil_setBalance', WALLET, toHex(parseEther('10')));
  await usdc.send(WALLET, '1000');

  return {
    usdc,
    weth,
    stray,
    router: router.address,
    ether: async (owner: Address = WALLET) =>
      formatEther(BigInt(await anvil.rpc<Hex>('eth_getBalance', owner, 'latest'))),
    /** How many of the wallet's transactions are in blocks. */
    mined: async () => Number(await anvil.rpc<Hex>('eth_getTransactionCount', WALLET, 'latest')),
    /** The hashes of all swaps in the 0.05% pool. */
    async swaps() {
      const topics = [toEventSelector('Swap(address,address,int256,int256,uint160,uint128,int24)')];
      const logs = await anvil.rpc<{ transactionHash: Hex }[]>('eth_getLogs', {
        address: bestPool,
        topics,
        fromBlock: '0x0',
      });
      return logs.map(({ transactionHash }) => transactionHash);
    },
    /** Somebody else buys ETH in the 0.05% pool. */
    bidUp: (dollars: string) =>
      router.write('exactInputSingle', [
        usdc.address,
        weth.address,
        500,
        ALICE,
        parseUnits(dollars, 6),
        0,
        0,
      ]),
    /** The settings of a live account called `local`. */
    variables: (rpcUrl = anvil.url) => ({
      EVM_PRIVATE_KEY: WALLET_KEY,
      EVM_LOCAL_RPC_URL: rpcUrl,
      EVM_LOCAL_CHAIN_ID: '31337',
      EVM_LOCAL_CONFIRMATIONS: '1',
      EVM_LOCAL_NATIVE_SYMBOL: 'ETH',
      EVM_LOCAL_UNISWAP_QUOTER: quoter.address,
      EVM_LOCAL_UNISWAP_ROUTER: router.address,
      EVM_LOCAL_WRAPPED_NATIVE: weth.address,
      EVM_LOCAL_USDC: usdc.address,
    }),
  };
}
