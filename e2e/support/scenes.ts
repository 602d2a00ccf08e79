import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ApiClient } from '../../server/test/api-client.js';
import { eventually } from '../../server/test/eventually.js';
import { example, ROOT } from './purser.js';

export async function saveExample(api: ApiClient, name: string) {
  const saved = await api.post('/v1/agents', JSON.parse(readFileSync(example(name), 'utf8')));
  if (saved.status !== 201) throw new Error(saved.body.detail);
}

/** Symbol to quantity, on the paper account. */
export async function holdings(api: ApiClient) {
  const [paper] = (await api.get('/v1/portfolio')).body.accounts;
  return Object.fromEntries(paper.holdings.map(({ symbol, quantity }) => [symbol, quantity]));
}

export function exampleWorkflow(name: string) {
  return JSON.parse(readFileSync(join(ROOT, 'examples/workflows', `${name}.json`), 'utf8'));
}

export async function publish(api: ApiClient, workflow: object) {
  const saved = await api.post('/v1/workflows', workflow);
  const published = await api.post(`/v1/workflows/${saved.body.id}/publish`);
  if (published.status !== 200) throw new Error(saved.body.detail ?? published.body.detail);
}

/** The workflow's first run, once it has one of these statuses. */
export function firstRun(api: ApiClient, workflowId: string, ...statuses: string[]) {
  return eventually(async () => {
    const run = (await api.get(`/v1/runs?workflow_id=${workflowId}`)).body.items.at(-1);
    return statuses.includes(run?.status) && run;
  });
}
