import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { privateKeyToAddress } from 'viem/accounts';
import type { Clock } from '../../src/platform/clock/index.js';
import { serveOnLoopback } from '../loopback.js';
import { FakeExchange } from './fake-exchange.js';
import { answerInfo, type InfoRequest } from './fake-info.js';
import type { Envelope, Network } from './recover-signer.js';

export const OWNER_KEY = `0x${'5ec2e7ab'.repeat(8)}` as const;
export const API_WALLET_KEY = `0x${'a91c0ffe'.repeat(8)}` as const;
export const OWNER = privateKeyToAddress(OWNER_KEY);

/** Stands between a request and the exchange. It gives the reply, an HTTP status, or nothing to drop the connection. */
type Mishap = (deliver: () => Promise<object>) => Promise<object | number | undefined>;

export const loseRequest: Mishap = async () => undefined;
export const loseReply: Mishap = (deliver) => deliver().then(() => undefined);

export async function fakeHyperliquid(clock: Clock, network: Network = 'testnet') {
  const exchange = new FakeExchange(clock, network, OWNER, privateKeyToAddress(API_WALLET_KEY));
  const received: Envelope[] = [];
  /** By the type of action. Each happens once. */
  const mishaps = new Map<string, Mishap>();
  /** By the type of request: what is said in place of the truth, until it is deleted. */
  const stale = new Map<string, object | string | number>();

  const act = (envelope: Envelope) => {
    received.push(envelope);
    const mishap = mishaps.get(envelope.action.type) ?? ((deliver) => deliver());
    mishaps.delete(envelope.action.type);
    return mishap(() => exchange.act(envelope));
  };
  const inform = (request: InfoRequest) =>
    stale.get(request.type) ?? answerInfo(exchange, request, clock.now()) ?? 422;

  const url = await serveOnLoopback((request, response) => {
    if (request.method !== 'POST' || request.headers['content-type'] !== 'application/json')
      return send(response, 415);
    void json(request)
      .then((body) => (request.url === '/exchange' ? act(body as Envelope) : inform(body as InfoRequest)))
      .then((reply) => send(response, reply));
  });

  const variables = { HYPERLIQUID_PRIVATE_KEY: OWNER_KEY, HYPERLIQUID_API_URL: url };
  return { exchange, received, mishaps, stale, variables };
}

function send(response: ServerResponse, reply: unknown) {
  if (reply === undefined) response.destroy();
  else if (typeof reply === 'number') response.writeHead(reply).end('Refused.');
  else response.end(JSON.stringify(reply));
}
