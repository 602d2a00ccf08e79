import type { Problem, Status } from '@purser/shared-types';

/** Rejects with a message that is fit to show. */
async function get<Reply>(path: string, token: string): Promise<Reply> {
  if (!/^[!-~]+$/.test(token)) {
    throw new Error('A token is visible ASCII characters, with no spaces. Copy it again.');
  }
  const response = await fetch(path, { headers: { Authorization: `Bearer ${token}` } }).catch(() => {
    throw new Error('The server does not answer. Check that it is running, then try again.');
  });
  if (response.ok) return (await response.json()) as Reply;
  if (response.headers.get('Content-Type')?.startsWith('application/problem+json')) {
    throw new Error(((await response.json()) as Problem).detail);
  }
  throw new Error(
    `The reply was HTTP ${response.status}, and not from Purser. Check the proxy in front of it.`,
  );
}

export function getStatus(token: string): Promise<Status> {
  return get('/v1/status', token);
}
