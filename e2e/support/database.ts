import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Runs one statement on an installation's database file, behind the program's back. */
export function sql({ dataDir }: { dataDir: string }, text: string, ...values: unknown[]) {
  const db = new Sqlite(join(dataDir, 'purser.sqlite'));
  try {
    const statement = db.prepare(text);
    return statement.reader ? statement.all(...values) : [statement.run(...values)];
  } finally {
    db.close();
  }
}
