import type { IncomingHttpHeaders } from 'node:http';
import { serveOnLoopback } from '../loopback.js';

export interface FakeReply {
  status?: number;
  headers?: Record<string, string>;
  /** Text and bytes go as they are, anything else as JSON. */
  body: unknown;
}

/** Records every request. Replies put in `queued` go out first, in place of the service's own. */
export async function fakeService(answer: (url: URL, headers: IncomingHttpHeaders) => FakeReply) {
  const requests: URL[] = [];
  const queued: FakeReply[] = [];
  const url = await serveOnLoopback((request, response) => {
    const target = new URL(request.url ?? '', 'http://127.0.0.1');
    requests.push(target);
    const { status = 200, headers, body } = queued.shift() ?? answer(target, request.headers);
    response.writeHead(status, headers);
    response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  return { url, requests, queued };
}
