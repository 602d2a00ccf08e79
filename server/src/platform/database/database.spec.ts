import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { bootModules } from '../../../test/boot-modules.js';
import { tempFolder } from '../../../test/cleanup.js';
import { JobRow } from '../jobs/job.entity.js';
import { Database, type Transaction } from './index.js';

const row = (id: string): JobRow => ({
  id,
  name: 'test',
  subject: id,
  run_at: 1_800_000_000_000,
  attempts: 0,
});
const storedIds = async (db: Database) => (await db.read.find(JobRow)).map(({ id }) => id).sort();

describe('Database', () => {
  it('keeps the other nineteen of twenty concurrent writes when one rolls back', async () => {
    const first = await bootModules();
    const ids = Array.from({ length: 20 }, (_, index) => `row-${String(index).padStart(2, '0')}`);

    const results = await Promise.allSettled(
      ids.map((id) =>
        first.db.write(async (tx) => {
          await tx.insert(JobRow, row(id));
          await new Promise(setImmediate);
          if (id === 'row-07') throw new Error('Changed my mind');
        }),
      ),
    );
    await first.close();

    const { db } = await bootModules([], { PURSER_DATA_DIR: first.settings.dataDir });
    expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(1);
    expect(await storedIds(db)).toEqual(ids.filter((id) => id !== 'row-07'));
  });

  it('makes a write begun inside another a part of it', async () => {
    const { db } = await bootModules();

    const outer = db.write(async () => {
      await db.write((inner) => inner.insert(JobRow, row('inner')));
      expect(await db.read.find(JobRow)).toEqual([row('inner')]);
      throw new Error('Outer failed');
    });

    await expect(outer).rejects.toThrow('Outer failed');
    expect(await storedIds(db)).toEqual([]);
  });

  it('hides an open write from other readers', async () => {
    const { db } = await bootModules();
    let finish: (() => void) | undefined;
    const writing = db.write(async (tx) => {
      await tx.insert(JobRow, row('a'));
      await new Promise<void>((resolve) => (finish = resolve));
    });
    while (!finish) await new Promise(setImmediate);

    expect(await storedIds(db)).toEqual([]);
    finish();
    await writing;
    expect(await storedIds(db)).toEqual(['a']);
  });

  it('runs commit hooks only for writes that were committed', async () => {
    const { db } = await bootModules();
    const heard: string[] = [];
    const insert = (name: string) =>
      db.write(async (tx) => {
        tx.afterCommit(() => heard.push(name));
        await tx.insert(JobRow, row('same'));
      });

    await Promise.allSettled([insert('first'), insert('duplicate')]);

    expect(heard).toEqual(['first']);
  });

  it('refuses a transaction that has ended, and any write through the reader', async () => {
    const { db } = await bootModules();
    const leaked: Transaction = await db.write(async (tx) => tx);

    await expect(leaked.insert(JobRow, row('late'))).rejects.toThrow('has ended');
    await expect(db.read.query('DELETE FROM jobs')).rejects.toThrow('readonly');
  });

  it('waits for the disk at each commit', async () => {
    const { db } = await bootModules();

    const pragmas = await db.write(async () => [
      await db.read.query('SELECT * FROM pragma_journal_mode'),
      await db.read.query('SELECT * FROM pragma_synchronous'),
    ]);

    expect(pragmas.flat()).toEqual([{ journal_mode: 'wal' }, { synchronous: 2 }]);
  });

  it('lets one process own a folder at a time', async () => {
    const folder = tempFolder();
    const owner = await Database.open(folder);

    await expect(Database.open(folder)).rejects.toMatchObject({ code: 'data_dir_in_use' });
    await owner.onApplicationShutdown();
    await (await Database.open(folder)).onApplicationShutdown();
  });

  it('refuses a database from a newer version', async () => {
    const folder = tempFolder();
    await (await Database.open(folder)).onApplicationShutdown();
    new Sqlite(join(folder, 'purser.sqlite'))
      .exec("INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')")
      .close();

    await expect(Database.open(folder)).rejects.toThrow('A newer Purser wrote it');
  });
});
