// An integrator's program. The test generates `purser.d.ts` beside a copy of it.
import createClient from 'openapi-fetch';
import type { paths } from './purser.js';

const client = createClient<paths>({
  baseUrl: process.env.PURSER_URL,
  headers: { Authorization: `Bearer ${process.env.PURSER_TOKEN}` },
});

const { data: created } = await client.POST('/v1/agents', {
  body: {
    name: 'Typed',
    system_prompt: 'Trade.',
    tool_sets: ['spot'],
    triggers: [{ kind: 'manual' }],
    metadata: { team: 'ops' },
  },
});
const agent = { id: created!.id };
const { data: changed } = await client.PATCH('/v1/agents/{id}', {
  params: { path: agent, header: { 'If-Match': String(created!.version) } },
  body: { risk_tier_max: 3, limits: { max_turns: 5 } },
});
console.log('version', changed!.version.toFixed());

const { data: waiting } = await client.POST('/v1/agents/{id}/runs', {
  params: { path: agent, query: { wait: 30 } },
  body: { input: 'Buy $25 of ETH' },
});
const [move] = waiting!.fund_moves;
console.log('pay', move.preview.pay?.quantity, move.preview.pay?.symbol);

await client.POST('/v1/fund-moves/{id}/confirm', { params: { path: { id: move.id } } });
await client.GET('/v1/runs/{id}/events', { params: { path: { id: move.run_id } }, parseAs: 'text' });
const { data: runs } = await client.GET('/v1/runs', {
  params: { query: { agent_id: agent.id, status: 'completed' } },
});
console.log(runs!.items[0].status, runs!.items[0].fund_moves[0].status);

const { error } = await client.GET('/v1/agents/{id}', { params: { path: { id: 'nobody' } } });
console.log(error?.code);

export async function mistakesThatDoNotCompile() {
  // @ts-expect-error There is no tier 5.
  await client.POST('/v1/agents', { body: { name: 'x', system_prompt: 'x', risk_tier_max: 5 } });
  // @ts-expect-error An agent needs its system prompt.
  await client.POST('/v1/agents', { body: { name: 'x' } });
}
