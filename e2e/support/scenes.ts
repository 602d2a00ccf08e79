import { readFileSync } from 'node:fs';
import type { ApiClient } from '../../server/test/api-client.js';
import { example } from './purser.js';

export async function saveExample(api: ApiClient, name: string) {
  const saved = await api.post('/v1/agents', JSON.parse(readFileSync(example(name), 'utf8')));
  if (saved.status !== 201) throw new Error(saved.body.detail);
}

/** Symbol to quantity, on the paper account. */
export async function holdings(api: ApiClient) {
  const [paper] = (await api.get('/v1/portfolio')).body.accounts;
  return Object.fromEntries(paper.holdings.map(({ symbol, quantity }) => [symbol, quantity]));
}
