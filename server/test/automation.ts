import type { Notification, Run, TriggerStatus } from '@purser/shared-types';
import type { Desk } from './desk.js';

export const OPTED_IN = { allow_autonomous_fund_moves: true, confirm_autonomous_fund_moves: true };
export const HOURLY = { kind: 'cron', expr: '0 * * * *' };

export const tool = (id: string, name: string, input: object = {}, more = {}) => ({
  id,
  kind: 'tool_call',
  tool: name,
  input,
  ...more,
});
export const note = (id: string, text: string, more = {}) => ({
  id,
  kind: 'send_message',
  channel: 'in_app',
  text,
  ...more,
});
export const QUOTE = tool('quote', 'get_price', { symbol: 'ETH' });
export const BUY_STEP = tool('buy', 'buy_token', { symbol: 'ETH', usd: '100' });

/** Saves a workflow called `flow`. */
export async function saveFlow({ api }: Desk, steps: object[], more: object = {}) {
  const { status, body } = await api.post('/v1/workflows', { id: 'flow', name: 'Flow', steps, ...more });
  if (status !== 201) throw new Error(body.detail);
  return body;
}

export async function publishFlow(desk: Desk, steps: object[], triggers: object[], more: object = {}) {
  const { id } = await saveFlow(desk, steps, { triggers, ...more });
  const { status, body } = await desk.api.post(`/v1/workflows/${id}/publish`);
  if (status !== 200) throw new Error(body.detail);
  await desk.idle();
}

/** Runs `flow` by hand, as far as it goes without a person or the clock. */
export async function runFlow(desk: Desk, body?: object, query = ''): Promise<Run> {
  return desk.run((await desk.api.post(`/v1/workflows/flow/runs${query}`, body)).body.id);
}

async function all<Item>({ api, idle }: Desk, path: string): Promise<Item[]> {
  await idle();
  return (await api.get(path)).body.items;
}

/** Oldest first. */
export const allRuns = async (desk: Desk) => (await all<Run>(desk, '/v1/runs?limit=500')).toReversed();
export const inbox = async (desk: Desk) =>
  (await all<Notification>(desk, '/v1/notifications?limit=500')).toReversed();
export const messages = async (desk: Desk) =>
  (await inbox(desk)).flatMap(({ kind, body }) => (kind === 'message' ? [body] : []));
export const firstTrigger = async (desk: Desk) => (await all<TriggerStatus>(desk, '/v1/triggers'))[0]!;

/** The first trigger's history, oldest first, as in `skipped x2`. */
export async function outcomes(desk: Desk) {
  const { history } = await firstTrigger(desk);
  return history.toReversed().map(({ outcome, count }) => (count === 1 ? outcome : `${outcome} x${count}`));
}
