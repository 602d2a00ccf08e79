import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { bootApp } from '../../test/boot-app.js';
import { chatWith } from '../../test/chat.js';
import { tempFolder } from '../../test/cleanup.js';
import { FakeClock } from '../../test/fake-clock.js';
import { DAY_MS } from '../platform/clock/index.js';
import { databaseFile } from '../platform/database/index.js';

describe('a data folder of the first release', () => {
  it('opens whole, and what waited in it goes on', async () => {
    const folder = tempFolder();
    const file = new Sqlite(databaseFile(folder));
    file.pragma('foreign_keys = OFF');
    file.exec(readFileSync(new URL('../../test/released/0.1.0.sql', import.meta.url), 'utf8'));
    const clock = new FakeClock(file.prepare('SELECT max(created_at) FROM fund_moves').pluck().get());
    file.close();

    const { api, idle } = await bootApp({ clock, variables: { PURSER_DATA_DIR: folder } });
    const items = async (path: string) => (await api.get(`/v1/${path}`)).body.items;
    for (const { id } of await items('fund-moves?status=pending'))
      await api.post(`/v1/fund-moves/${id}/confirm`);
    await idle();
    clock.advance(DAY_MS);
    await idle();

    expect(await items('fund-moves')).toMatchObject(Array(3).fill({ status: 'settled' }));
    expect(await items('runs')).toMatchObject(Array(4).fill({ status: 'completed', session_id: null }));
    expect(await items('notifications')).toMatchObject([{ body: 'Good morning.' }]);
    expect(await items('tokens')).toMatchObject([{ name: 'Approver', role: 'approver' }]);
    expect((await chatWith(api).say('my portfolio')).answer).toContain('9845 USDC');
    expect((await api.get('/v1/audit/verify')).body.ok).toBe(true);
  });
});
