import { bootModules } from '../../../test/boot-modules.js';
import { SYSTEM_ACTOR } from '../../platform/auth/index.js';
import { AuditEntryRow } from './audit-entry.entity.js';
import { Audit, AuditModule } from './index.js';
import { hashEntry } from './chain.js';

async function logOf(entries: number, variables = {}) {
  const { app, db } = await bootModules([AuditModule], variables);
  const audit = app.get(Audit);
  const record = (fields = {}) =>
    db.write((tx) => audit.record(tx, { action: 'thing.done', actor: SYSTEM_ACTOR, ...fields }));
  await Promise.all(Array.from({ length: entries }, (_, index) => record({ details: { index } })));
  const sql = (statement: string, ...values: unknown[]) => db.write(() => db.read.query(statement, values));
  return { audit, db, record, sql };
}

describe('the audit log', () => {
  it('stays one chain under concurrent writes, across pages', async () => {
    const { audit } = await logOf(1005);
    const { items } = await audit.list({ limit: 10, cursor: '1004' });
    expect(await audit.verify()).toEqual({ ok: true, entries: 1005, head: items[0].hash });
  });

  it('leaves no entry, and no gap, for an action that rolled back', async () => {
    const { audit, db, record } = await logOf(1);
    await expect(db.write(() => record().then(() => Promise.reject(new Error('undone'))))).rejects.toThrow(
      'undone',
    );
    await record();
    expect(await audit.verify()).toMatchObject({ ok: true, entries: 2 });
  });

  it.each([
    [`UPDATE audit_entries SET details = '{}' WHERE seq = 3`, 3],
    [`UPDATE audit_entries SET actor = 'not even JSON' WHERE seq = 2`, 2],
    [`UPDATE audit_entries SET at = at + 1 WHERE seq = 1`, 1],
    [`UPDATE audit_entries SET action = 'other' WHERE seq = 5`, 5],
    [`UPDATE audit_entries SET run_id = 'x' WHERE seq = 4`, 4],
    [`UPDATE audit_entries SET subject = 'x' WHERE seq = 4`, 4],
    [`UPDATE audit_entries SET hash = 'x' WHERE seq = 4`, 4],
    [`DELETE FROM audit_entries WHERE seq = 2`, 2],
    [`DELETE FROM audit_entries WHERE seq >= 4`, 4],
    [`DELETE FROM audit_entries`, 1],
    [`UPDATE audit_head SET seq = 4`, 5],
  ])('names the entry after: %s', async (statement, first_broken) => {
    const { audit, sql } = await logOf(5);
    await sql(statement);
    expect(await audit.verify()).toMatchObject({ ok: false, first_broken });
    await expect(audit.list({ limit: 10 })).resolves.toHaveProperty('items');
  });

  it.each([3, 5])('names entry %i when it was given a new hash to match its edit', async (seq) => {
    const { audit, db, sql } = await logOf(5);
    const row = await db.read.findOneBy(AuditEntryRow, { seq });
    await sql(
      `UPDATE audit_entries SET action = 'x', hash = ? WHERE seq = ?`,
      hashEntry({ ...row, action: 'x' }),
      seq,
    );
    expect(await audit.verify()).toMatchObject({ ok: false, first_broken: seq });
  });

  it('is not broken by odd text, and holds no secret', async () => {
    const { audit, record } = await logOf(0, { GATEWAY_AUTH_TOKEN: 'a-long-secret' });
    await record({ subject: 'half \ud83d a-long-secret \0 1e3', details: { note: '\udc00 a-long-secret' } });
    expect((await audit.verify()).ok).toBe(true);
    expect(JSON.stringify(await audit.list({ limit: 1 }))).not.toContain('a-long-secret');
  });
});
