import { bootApp } from '../../../test/boot-app.js';
import { FakeClock } from '../../../test/fake-clock.js';

async function previewAt(now = '2026-06-01T12:00:00Z') {
  const { api } = await bootApp({ clock: new FakeClock(Date.parse(now)) });
  const preview = async (trigger: object) => {
    const { status, body } = await api.post('/v1/triggers/preview', { trigger });
    expect(status).toBe(200);
    return body;
  };
  return { api, preview };
}

describe('previewing a trigger', () => {
  it('gives five times of a schedule, across a change of the clocks, starting as the saved trigger does', async () => {
    const { api, preview } = await previewAt('2026-03-27T12:00:00Z');
    const trigger = { kind: 'cron', expr: '30 2 * * *', timezone: 'Europe/Berlin' };

    const { valid, next_fire_times } = await preview(trigger);
    expect((await api.get('/v1/triggers')).body.items).toEqual([]);
    await api.post('/v1/agents', { name: 'Night', system_prompt: 'Look.', triggers: [trigger] });

    expect(valid).toBe(true);
    expect(next_fire_times).toEqual(
      ['03-28T01:30', '03-29T01:00', '03-30T00:30', '03-31T00:30', '04-01T00:30'].map(
        (time) => `2026-${time}:00.000Z`,
      ),
    );
    expect((await api.get('/v1/triggers')).body.items[0].next_fire_at).toBe(next_fire_times[0]);
  });

  it('gives the one time of a reminder, and none for the other kinds', async () => {
    const { preview } = await previewAt();

    expect(await preview({ kind: 'ONCE', fire_at: '2026-06-02T09:00:00+02:00' })).toEqual({
      valid: true,
      errors: [],
      next_fire_times: ['2026-06-02T07:00:00.000Z'],
    });
    for (const trigger of [
      { kind: 'manual' },
      { kind: 'event', event_name: 'ping' },
      { kind: 'price', symbol: 'ETH', below: 2000 },
      { kind: 'wallet', chain: 'base', address: `0x${'12'.repeat(20)}` },
    ]) {
      expect(await preview(trigger)).toEqual({ valid: true, errors: [], next_fire_times: [] });
    }
  });

  it('names the field that a save would refuse', async () => {
    const { preview } = await previewAt();

    for (const [path, trigger] of [
      ['fire_at', { kind: 'once', fire_at: '2026-06-01T11:59:00Z' }],
      ['expr', { kind: 'cron', expr: '0 0 30 2 *' }],
      ['timezone', { kind: 'cron', expr: '0 8 * * *', timezone: 'Mars/Olympus' }],
      ['zone', { kind: 'cron', expr: '0 8 * * *', zone: 'UTC' }],
      ['above', { kind: 'price', symbol: 'ETH' }],
      ['trader', { kind: 'polymarket', trader: '0x...' }],
      ['kind', { kind: 'hourly' }],
    ] as const) {
      expect(await preview(trigger)).toEqual({
        valid: false,
        errors: [expect.objectContaining({ path })],
        next_fire_times: [],
      });
    }
  });
});
