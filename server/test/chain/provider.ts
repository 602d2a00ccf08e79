import { text } from 'node:stream/consumers';
import { serveOnLoopback } from '../loopback.js';

export const RPC_KEY = 'k3y-0f-the-pr0vider';

export interface RpcCall {
  method: string;
  params: unknown[];
}

type Refusal = { status?: number; code: number; message: string };

/** Stands before a node as a provider does, with a key in its URL. It records calls, and `refuse` turns some down. */
export async function startProvider(nodeUrl: string) {
  const provider = {
    url: '',
    calls: [] as RpcCall[],
    refuse: (() => undefined) as (call: RpcCall) => Refusal | undefined | Promise<undefined>,
    /** Runs once the node has answered. It may hold the answer back, or give another. */
    alter: ((_call, reply) => reply) as (call: RpcCall, reply: string) => string | Promise<string>,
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
    const altered = await provider.alter({ method, params }, reply);
    response.writeHead(200, headers).end(altered);
  });
  provider.url = `${url}/v2/${RPC_KEY}`;
  return provider;
}
