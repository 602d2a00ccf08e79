import { createRequire } from 'node:module';
import {
  type Address,
  concat,
  createPublicClient,
  encodeDeployData,
  encodeFunctionData,
  erc20Abi,
  type Hex,
  http,
  parseEther,
  parseUnits,
  toHex,
} from 'viem';
import { afterTest } from '../cleanup.js';
import { eventually } from '../eventually.js';
import { spawnAnvil } from './anvil-process.js';

export { describeWithAnvil } from './anvil-process.js';

/** Three of anvil's funded accounts. Alice sends and owns everything, unless another is named. */
export const ALICE = '0xf39fd6e51aad88f6f4ce6ab8827279cfffb92266';
export const BOB = '0x70997970c51812dc3a010c7d01b50e0d17dc79c8';
export const CAROL = '0x3c44cdddb6a900fa2b585dd299e03d12fa4293bc';

const require = createRequire(import.meta.url);
const artifact = (name: string) => require(`@openzeppelin/contracts/build/contracts/${name}.json`);

/** Where OpenZeppelin's ERC20 keeps its decimals, which the preset fixes at 18. */
const DECIMALS_SLOT = '0x5';

export type Anvil = Awaited<ReturnType<typeof startAnvil>>;

/** A real node, for the length of the test. Each transaction is mined at once, in a block of its own. */
export async function startAnvil({ chainId = 31337, atEnd = afterTest } = {}) {
  const url = await spawnAnvil(chainId, atEnd);
  const client = createPublicClient({ transport: http(url, { retryCount: 0 }) });
  const rpc = <Reply = unknown>(method: string, ...params: unknown[]) =>
    client.request({ method, params } as never) as Promise<Reply>;

  let automine = true;
  const receipt = (hash: Hex) =>
    eventually(() =>
      rpc<{ contractAddress: Address; status: Hex } | null>('eth_getTransactionReceipt', hash),
    );
  async function mined(sending: Promise<Hex>) {
    const hash = await sending;
    if (automine) await receipt(hash);
    return hash;
  }
  const send = (transaction: { from?: Address; to?: Address; data?: Hex; value?: Hex; gas?: Hex }) =>
    mined(rpc('eth_sendTransaction', { from: ALICE, gas: toHex(100_000), ...transaction }));
  const mine = (blocks = 1) => rpc('anvil_mine', toHex(blocks));

  async function deploy(name: string, args: unknown[]) {
    const { abi, bytecode } = artifact(name);
    const hash = await send({ data: encodeDeployData({ abi, bytecode, args }), gas: toHex(6_000_000) });
    const address = (await receipt(hash)).contractAddress;
    const call = (functionName: string, ...args: unknown[]) =>
      send({ to: address, data: encodeFunctionData({ abi, functionName, args }), gas: toHex(500_000) });
    return { address, call };
  }

  return {
    url,
    rpc,
    send,
    receipt,
    mine,
    /** Any contract of `@openzeppelin/contracts`. */
    deploy,

    sendEther: (to: Address, quantity: string, from: Address = ALICE) =>
      send({ from, to, value: toHex(parseEther(quantity)) }),

    /** An ERC-20 of which Alice holds a million. Quantities are in whole units. */
    async deployToken({ symbol = 'TKN', decimals = 18 } = {}) {
      const supply = parseUnits('1000000', decimals);
      const { address } = await deploy('ERC20PresetFixedSupply', ['Token', symbol, supply, ALICE]);
      await rpc('anvil_setStorageAt', address, DECIMALS_SLOT, toHex(decimals, { size: 32 }));
      const transfer = (to: Address, quantity: string, from: Address = ALICE) => {
        const args = [to, parseUnits(quantity, decimals)] as const;
        return send({
          from,
          to: address,
          data: encodeFunctionData({ abi: erc20Abi, functionName: 'transfer', args }),
        });
      };
      return { address, send: transfer };
    },

    /** Makes `address` emit exactly this log, by giving it code that logs what it is called with. */
    async emit(address: Address, topics: Hex[], data: Hex = '0x') {
      const push = (byte: number) => `60${byte.toString(16).padStart(2, '0')}`;
      const copyCall = `36${push(0)}${push(0)}37`;
      const loadTopics = topics.map((_, at) => `${push(32 * at)}51`).reverse();
      const dataStart = push(32 * topics.length);
      const log = `${dataStart}3603${dataStart}a${topics.length}`;
      await rpc('anvil_setCode', address, `0x${copyCall}${loadTopics.join('')}${log}`);
      return send({ to: address, data: concat([...topics, data]), gas: toHex(1_000_000) });
    },

    /** Mines all that `sending` sends as one block, in the order sent. */
    async inOneBlock(sending: () => Promise<unknown>) {
      await rpc('evm_setAutomine', (automine = false));
      await sending();
      await mine();
      await rpc('evm_setAutomine', (automine = true));
    },

    /** Replaces the last `depth` blocks with empty ones. */
    reorg: (depth: number) => rpc('anvil_reorg', depth, []),

    /** Call it before a reorg. What it gives sends the same signed bytes again. */
    async keepForResending(hash: Hex) {
      const raw = await rpc('eth_getRawTransactionByHash', hash);
      return () => mined(rpc('eth_sendRawTransaction', raw));
    },
  };
}
