import { jest } from '@jest/globals';
import { bootApp } from '../../../test/boot-app.js';
import { eventually } from '../../../test/eventually.js';
import { Audit, type AuditedAction } from './index.js';

const HEADER = 'seq,at,action,actor_kind,actor_id,actor_name,run_id,subject,details,prev_hash,hash';
const by = (name: string) => ({ kind: 'token' as const, id: 'tok_1', name });

/** The entries are a minute apart, from noon. */
async function logOf(actions: Partial<AuditedAction>[]) {
  const booted = await bootApp();
  const { app, api, db, clock } = booted;
  const audit = app.get(Audit);
  await db.write(async (tx) => {
    for (const action of actions) {
      await audit.record(tx, { action: 'thing.done', actor: by('Ada'), ...action });
      clock.advance(60_000);
    }
  });
  const seqs = async (query: Record<string, string>) =>
    (await api.get(`/v1/audit?${new URLSearchParams(query)}`)).body.items.map(({ seq }) => seq);
  const csv = async (query = '') =>
    Buffer.from(await (await api.fetch(`/v1/audit/export${query}`)).arrayBuffer()).toString();
  return { ...booted, audit, seqs, csv };
}

describe('listing the audit log', () => {
  it('pages newest first on request', async () => {
    const { api, seqs } = await logOf([{}, {}, {}]);

    const { body } = await api.get('/v1/audit?order=desc&limit=2');

    expect(body.items.map(({ seq }) => seq)).toEqual([3, 2]);
    expect(await seqs({ order: 'desc', cursor: body.next_cursor })).toEqual([1]);
    expect(await seqs({})).toEqual([1, 2, 3]);
  });

  it('filters by a whole action or its kind, by subject, and by times that include their ends', async () => {
    const { seqs } = await logOf([
      { action: 'fund_move.proposed', subject: 'a' },
      { action: 'fund_move.confirmed', subject: 'b' },
      { action: 'fund.added', subject: 'a' },
    ]);

    expect(await seqs({ action: 'fund_move' })).toEqual([1, 2]);
    expect(await seqs({ action: 'fund' })).toEqual([3]);
    expect(await seqs({ action: 'fund_move.confirmed' })).toEqual([2]);
    expect(await seqs({ action: 'fund_move.confirmed', subject: 'a' })).toEqual([]);
    expect(await seqs({ subject: 'a' })).toEqual([1, 3]);
    expect(await seqs({ from: '2026-06-01T14:01:00+02:00' })).toEqual([2, 3]);
    expect(await seqs({ from: '2026-06-01T12:01:00Z', to: '2026-06-01T12:01:00Z' })).toEqual([2]);
  });

  it("matches an actor's whole name, and takes what a person typed as text", async () => {
    const names = ['Ada', 'ada', 'Ada L', '%', 'A_a', `O'Neil "$&" \\ :kind ?`, '","name":"Ada'];
    const { seqs } = await logOf(names.map((name) => ({ actor: by(name) })));

    for (const [index, actor] of names.entries()) expect(await seqs({ actor })).toEqual([index + 1]);
    for (const action of ['%', 'th_ng', "' OR '1'='1"]) expect(await seqs({ action })).toEqual([]);
  });

  it('names a filter that is wrong', async () => {
    const { api } = await logOf([]);

    const { status, body } = await api.get('/v1/audit?order=newest&from=2026-02-30T00:00:00Z&to=today');

    expect([status, body.errors.map(({ path }) => path)]).toEqual([400, ['order', 'from', 'to']]);
  });
});

describe('exporting the audit log', () => {
  it('gives an attachment in marked UTF-8, with hashes, and no cell that a spreadsheet would run', async () => {
    const { api, csv } = await logOf([{ actor: by('=1+1'), subject: '@Zoë\nsaid', details: { a: 'b,c' } }]);
    const [{ prev_hash, hash }] = (await api.get('/v1/audit')).body.items;

    const { headers } = await api.fetch('/v1/audit/export');

    expect(headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
    expect(headers.get('Content-Disposition')).toMatch(/^attachment; filename="?purser-audit\.csv/);
    expect(await csv()).toBe(
      `\ufeff${HEADER}\r\n1,2026-06-01T12:00:00.000Z,thing.done,token,tok_1,'=1+1,,"'@Zoë\nsaid",` +
        `"{""a"":""b,c""}",${prev_hash},${hash}\r\n`,
    );
  });

  it('takes the same filters, holds every page, and has a header when nothing matches', async () => {
    const { api, csv } = await logOf([{ action: 'other.done' }, ...Array(1001).fill({})]);

    const rows = (await csv('?action=thing&order=desc')).trimEnd().split('\r\n').slice(1);

    expect(rows.map((row) => parseInt(row))).toEqual(
      Array.from({ length: 1001 }, (_, index) => 1002 - index),
    );
    expect(await csv('?actor=nobody')).toBe(`\ufeff${HEADER}\r\n`);
    expect((await api.get('/v1/audit/export?limit=1')).status).toBe(400);
  });

  it('holds an entry that was tampered with', async () => {
    const { sql, csv } = await logOf([{}, {}]);

    await sql(`UPDATE audit_entries SET actor = 'null', details = 'torn' WHERE seq = 1`);

    expect(await csv()).toMatch(/\n1,.*torn.*\r\n2,/);
  });

  it('stops reading once the client has gone', async () => {
    const { api, audit } = await logOf([{}]);
    const [entry] = (await audit.list({ limit: 1 })).items;
    let stopped = false;
    jest.spyOn(audit, 'each').mockImplementation(async function* () {
      try {
        for (;;) yield entry;
      } finally {
        stopped = true;
      }
    });

    await (await api.fetch('/v1/audit/export')).body!.cancel();

    expect(await eventually(() => stopped)).toBe(true);
  });

  it('fails the download on a fault, so that a part cannot pass for the whole', async () => {
    const { audit, csv } = await logOf(Array(501).fill({}));
    const firstPage = await audit.list({ limit: 500 });
    jest.spyOn(audit, 'list').mockResolvedValueOnce(firstPage).mockRejectedValue(new Error('Disk fault.'));

    await expect(csv()).rejects.toThrow('terminated');
  });
});
