import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bootApp, type BootedApp } from '../../../test/boot-app.js';
import { DAY_MS } from '../../platform/clock/index.js';

const PATH = '/v1/agents/desk.dca_1';
const CONFIRM = { confirm_autonomous_fund_moves: true };

/** No field is at its default. */
const FULL = {
  id: 'desk.dca_1',
  name: 'Weekly ₿ 📈',
  description: '',
  system_prompt: 'Line one.\r\nPasted: \uFFFD "quoted" \\ :name $1',
  skill_ids: ['minara.core'],
  tool_names: ['get_price'],
  tool_sets: ['spot'],
  risk_tier_max: 3,
  discovery_mode: 'scenario_aware',
  discovery_skill_pool: ['market.*'],
  triggers: [
    { kind: 'cron', expr: '0 8 * * 1', timezone: 'Europe/London' },
    { kind: 'once', fire_at: '2026-06-02T00:00:00+02:00' },
  ],
  allow_autonomous_fund_moves: true,
  notifications: 'failures',
  limits: { max_turns: 2, max_tool_calls: 0, max_tokens: 1000, timeout_seconds: 30 },
  metadata: JSON.parse('{"tags": ["a", null, 1.5], "constructor": {"name": 1}, "__proto__": {"b": true}}'),
};

const WAYS_IN = {
  imported: ({ api }: BootedApp, agent: object) => api.post('/v1/agents/import', agent),
  posted: ({ api }: BootedApp, agent: object) => api.post('/v1/agents', agent),
  'dropped into agents/': ({ api, settings }: BootedApp, agent: object) => {
    writeFileSync(join(settings.dataDir, 'agents', 'any-name.json'), JSON.stringify(agent));
    return api.post('/v1/agents/sync');
  },
};

async function bootWithExport() {
  const booted = await bootApp();
  await booted.api.post('/v1/agents', { ...FULL, ...CONFIRM });
  return { ...booted, exported: (await booted.api.get(`${PATH}/export`)).body };
}

describe('an export', () => {
  it('is the definition as written, with no read-only field and no confirm flag', async () => {
    const { exported } = await bootWithExport();

    expect(JSON.stringify(exported)).toBe(JSON.stringify(FULL));
  });

  it.each(Object.entries(WAYS_IN))(
    'can be %s elsewhere, once its opt-in is confirmed again',
    async (_way, bringIn) => {
      const { exported } = await bootWithExport();
      const elsewhere = await bootApp();

      const unconfirmed = await bringIn(elsewhere, exported);
      expect(JSON.stringify(unconfirmed.body.errors)).toContain('confirm_autonomous_fund_moves');
      expect((await elsewhere.api.get(PATH)).status).toBe(404);

      await bringIn(elsewhere, { ...exported, ...CONFIRM });
      expect(JSON.stringify((await elsewhere.api.get(`${PATH}/export`)).body)).toBe(JSON.stringify(FULL));
    },
  );

  it.each(['imported', 'dropped into agents/'] as const)(
    'can be %s after its one-off time has passed, unlike a new agent',
    async (way) => {
      const elsewhere = await bootApp();
      elsewhere.clock.advance(DAY_MS);

      const posted = await WAYS_IN.posted(elsewhere, { ...FULL, ...CONFIRM });
      await WAYS_IN[way](elsewhere, { ...FULL, ...CONFIRM });

      expect(posted.body.errors).toMatchObject([{ path: 'triggers[1].fire_at' }]);
      expect((await elsewhere.api.get(PATH)).body.triggers).toEqual(FULL.triggers);
    },
  );

  it('replaces an agent with its id only when asked to, and brings it out of the archive', async () => {
    const { api, exported } = await bootWithExport();
    const changed = { ...exported, ...CONFIRM, name: 'New' };
    await api.delete(PATH);

    const refused = await api.post('/v1/agents/import', changed);
    const replaced = await api.post('/v1/agents/import?replace=true', changed);

    expect(refused.body).toMatchObject({ status: 409, code: 'agent_exists' });
    expect(replaced.body).toMatchObject({ name: 'New', version: 2, archived_at: null });
  });
});
