import type { Page } from '@playwright/test';
import type { ApiClient } from '../../../server/test/api-client.js';

/** Has the saved paper trader propose a purchase, and gives the move. */
export async function proposeBuy(api: ApiClient, usd: number, query = '') {
  const run = await api.post(`/v1/agents/paper-trader/runs?wait=30${query}`, { input: `Buy $${usd} of ETH` });
  return run.body.fund_moves[0];
}

/** Saves an agent that fires once, in a moment. */
export async function remind(api: ApiClient, name: string) {
  const triggers = [{ kind: 'once', fire_at: new Date(Date.now() + 2000).toISOString() }];
  const saved = await api.post('/v1/agents', { name, system_prompt: 'Remind me of this.', triggers });
  if (saved.status !== 201) throw new Error(saved.body.detail);
}

export const moveDialog = (page: Page) => page.getByRole('dialog', { name: 'Fund move' });

export const bell = (page: Page, unread: number) =>
  page.getByRole('button', { name: `Notifications, ${unread} unread` });
