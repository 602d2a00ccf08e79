import { once } from 'node:events';
import { request } from 'node:http';
import { apiClient } from '../../../test/api-client.js';
import { bootApp } from '../../../test/boot-app.js';
import { eventually } from '../../../test/eventually.js';
import { hang, ScriptedModel } from '../../../test/scripted-model.js';
import { TokenStore } from './index.js';

const AGENT = { name: 'Slow', system_prompt: 'Take your time.' };

async function bootWithToken() {
  const model = new ScriptedModel([hang]);
  const booted = await bootApp({ model });
  await booted.api.post('/v1/agents', AGENT);
  const { id, token } = (await booted.api.post('/v1/tokens', { name: 'Ada', role: 'admin' })).body;
  const revoke = () => booted.api.delete(`/v1/tokens/${id}`);
  return { ...booted, model, id, token, revoke, ada: apiClient(booted.url, token) };
}

describe('revoking a token', () => {
  it("ends its streams, and nobody else's", async () => {
    const { api, ada, revoke } = await bootWithToken();
    const run = (await api.post('/v1/agents/slow/runs')).body;
    const path = `/v1/runs/${run.id}/events`;
    const [hers, theirs] = await Promise.all([ada.fetch(path), api.fetch(path)]);

    await revoke();
    await api.post(`/v1/runs/${run.id}/cancel`);

    expect(await hers.text()).not.toContain('cancelled');
    expect(await theirs.text()).toContain('cancelled');
  });

  it('ends its wait for a run, which goes on', async () => {
    const { ada, model, revoke } = await bootWithToken();
    const waiting = ada.post('/v1/agents/slow/runs?wait=120');
    await eventually(() => model.requests.length);

    await revoke();

    expect(await waiting).toMatchObject({ status: 202, body: { status: 'running' } });
  });

  it('cuts off a request whose body is still to come', async () => {
    const { url, token, revoke } = await bootWithToken();
    const headers = { Authorization: `Bearer ${token}`, Expect: '100-continue' };
    const upload = request(`${url}/v1/agents`, { method: 'POST', headers });
    const failure = once(upload, 'error');
    await once(upload, 'continue');

    await revoke();

    expect(await failure).toMatchObject([{ code: 'ECONNRESET' }]);
  });

  it('still answers the request that did it', async () => {
    const { ada, id } = await bootWithToken();

    expect((await ada.delete(`/v1/tokens/${id}`)).status).toBe(200);
  });

  it('ends nothing when its write rolls back', async () => {
    const { app, api, ada, db, id } = await bootWithToken();
    const run = (await api.post('/v1/agents/slow/runs')).body;
    const hers = await ada.fetch(`/v1/runs/${run.id}/events`);

    const write = db.write(async (tx) => {
      await app.get(TokenStore).revoke(tx, id);
      throw new Error('The disk is full.');
    });
    await expect(write).rejects.toThrow('The disk is full.');
    await api.post(`/v1/runs/${run.id}/cancel`);

    expect(await hers.text()).toContain('cancelled');
  });
});
