type Headers = Record<string, string | undefined>;

/** Requests as a page of `url` makes them, with a jar for one cookie. A header that is undefined is left out. */
export function browser(url: string, cookie?: string) {
  function open(method: string, path: string, body?: unknown, more: Headers = {}) {
    const all = { Origin: url, Cookie: cookie, 'Content-Type': 'application/json', ...more };
    const headers = Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined);
    return fetch(url + path, {
      method,
      headers,
      body: body === undefined ? undefined : JSON.stringify(body),
    });
  }

  async function send(method: string, path: string, body?: unknown, more?: Headers) {
    const response = await open(method, path, body, more);
    cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? cookie;
    const { status, headers } = response;
    return { status, headers, body: JSON.parse((await response.text()) || 'null') };
  }

  return {
    send,
    cookie: () => cookie!,
    fetch: (path: string) => open('GET', path),
    get: (path: string, more?: Headers) => send('GET', path, undefined, more),
    signIn: (input: object, more?: Headers) => send('POST', '/auth/session', input, more),
    signOut: (more?: Headers) => send('DELETE', '/auth/session', undefined, more),
    session: async () => (await send('GET', '/auth/session')).body.session,
  };
}

export async function signedIn(url: string, token: string) {
  const page = browser(url);
  await page.signIn({ token });
  return page;
}
