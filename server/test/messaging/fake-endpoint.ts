import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { serveOnLoopback } from '../loopback.js';

export interface Post {
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  /** Text goes as it is, anything else as JSON. */
  body?: unknown;
}

/**
 * An `Answer` goes out in place of the service's own, and the message is not taken.
 * `accept` takes it and answers as usual; `hang` takes it and never answers; `cut` takes it and drops the connection.
 */
export type Scripted = Answer | 'accept' | 'hang' | 'cut';

/** Serves JSON posts. `script` sets the replies to the next requests, in order. */
export async function fakeEndpoint(serve: (post: Post, closed: AbortSignal) => Answer | Promise<Answer>) {
  const posts: Post[] = [];
  const scripted: Scripted[] = [];
  const url = await serveOnLoopback(async (request, response) => {
    const { method, headers } = request;
    const body = await text(request).catch(() => '');
    const post = { url: new URL(request.url ?? '', 'http://127.0.0.1'), headers, body };
    posts.push(post);
    if (method !== 'POST' || headers['content-type'] !== 'application/json' || body === '') {
      return void response.writeHead(400).end();
    }
    const next = scripted.shift() ?? 'accept';
    const closed = new AbortController();
    response.on('close', () => closed.abort());
    const answer = typeof next === 'string' ? await serve(post, closed.signal) : next;
    if (next === 'hang') return;
    if (next === 'cut') return void request.socket.destroy();
    response.writeHead(answer.status, answer.headers);
    response.end(typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body));
  });
  return { url, posts, script: (...replies: Scripted[]) => void scripted.push(...replies) };
}
