import { EventSourceParserStream } from 'eventsource-parser/stream';

type Headers = Record<string, string>;

async function* eventsOf(response: Response) {
  const messages = response
    .body!.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { id, event, data } of messages)
    yield { id: Number(id), type: event, data: JSON.parse(data) };
}

/** Never throws on a status: a test reads `status` and `body`. */
export function apiClient(url: string, token: string) {
  const authorization = { Authorization: `Bearer ${token}` };

  const send =
    (method: string) =>
    async (path: string, body?: unknown, headers: Headers = {}) => {
      const response = await fetch(url + path, {
        method,
        headers: { ...authorization, 'Content-Type': 'application/json', ...headers },
        body: body === undefined ? undefined : JSON.stringify(body),
      });
      return {
        status: response.status,
        headers: response.headers,
        body: JSON.parse((await response.text()) || 'null'),
      };
    };

  const open = (path: string, headers: Headers = {}) =>
    fetch(url + path, { headers: { ...authorization, ...headers } });

  /** Leaving the loop closes the connection. */
  async function* stream(path: string, headers: Headers = {}) {
    yield* eventsOf(await open(path, headers));
  }

  return {
    get: (path: string, headers?: Headers) => send('GET')(path, undefined, headers),
    post: send('POST'),
    put: send('PUT'),
    patch: send('PATCH'),
    delete: send('DELETE'),
    fetch: open,
    stream,
    /** The events with which a POST answers, or a GET if there is no body, once the stream has closed. */
    async streamed(path: string, body?: object, headers: Headers = {}) {
      const response = await fetch(url + path, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: { ...authorization, 'Content-Type': 'application/json', ...headers },
      });
      const all = [];
      for await (const event of eventsOf(response)) all.push(event);
      return all;
    },
    /** A run's events, once its stream has closed. */
    async events(runId: string, headers?: Headers) {
      const all = [];
      for await (const event of stream(`/v1/runs/${runId}/events`, headers)) all.push(event);
      return all;
    },
  };
}

export type ApiClient = ReturnType<typeof apiClient>;
