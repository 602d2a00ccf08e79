import { text } from 'node:stream/consumers';
import { WatchersModule } from '../../src/automation/watchers/index.js';
import { rpcVariableOf } from '../../src/platform/config/index.js';
import { bootModules } from '../boot-modules.js';
import { serveOnLoopback } from '../loopback.js';
import { startAnvil } from './anvil.js';

export const RPC_KEY = 'k3y-0f-the-pr0vider';

export interface RpcCall {
  method: string;
  params: unknown[];
}

type Refusal = { status?: number; code: number; message: string };

/** Stands before a node as a provider does, with a key in its URL. It records calls, and `refuse` turns some down. */
async function startProvider(nodeUrl: string) {
  const provider = {
    url: '',
    calls: [] as RpcCall[],
    refuse: (() => undefined) as (call: RpcCall) => Refusal | undefined | Promise<undefined>,
  };
  const headers = { 'content-type': 'application/json' };
  const url = await serveOnLoopback(async (request, response) => {
    const body = await text(request);
    const { id, method, params = [] } = JSON.parse(body);
    provider.calls.push({ method, params });
    const refusal = await provider.refuse({ method, params });
    if (refusal) {
      const { status = 200, ...error } = refusal;
      response.writeHead(status, headers).end(JSON.stringify({ jsonrpc: '2.0', id, error }));
      return;
    }
    const reply = await fetch(nodeUrl, { method: 'POST', headers, body }).then(
      (answer) => answer.text(),
      () => '',
    );
    response.writeHead(200, headers).end(reply);
  });
  provider.url = `${url}/v2/${RPC_KEY}`;
  return provider;
}

/** The watchers, on anvil. `confirmations: null` leaves that setting out. */
export async function bootChain({
  chain = 'local',
  chainId = 31337,
  confirmations = 1 as number | null,
} = {}) {
  const anvil = await startAnvil({ chainId });
  const provider = await startProvider(anvil.url);
  const boot = () =>
    bootModules([WatchersModule], {
      [rpcVariableOf(chain)]: provider.url,
      [`EVM_${chain.toUpperCase()}_CONFIRMATIONS`]: confirmations?.toString(),
    });
  return { ...(await boot()), anvil, provider, restart: boot };
}
