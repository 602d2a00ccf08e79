import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tables } from './tables.js';
import { Transaction } from './transaction.js';

export type Work<Result> = (tx: Transaction) => Promise<Result>;

interface Write {
  /** Does the work, and gives the function that tells the caller once it is on disk. */
  run: Work<() => void>;
  reject: (error: unknown) => void;
}

const MAX_WRITES_PER_COMMIT = 200;

/**
 * TypeORM shares one SQLite connection, where a write that overlaps another's rollback silently vanishes.
 * So writes take turns here. Those that are waiting share one commit, each under its own savepoint.
 */
export class WriteQueue {
  private readonly scope = new AsyncLocalStorage<Transaction>();
  private readonly waiting: Write[] = [];
  /** Commit hooks start work of their own, which must not inherit the context of whoever wrote first. */
  private readonly startDraining = AsyncResource.bind(() => this.drain());
  private draining: Promise<void> | undefined;

  constructor(private readonly tables: Tables) {}

  get current(): Transaction | undefined {
    const tx = this.scope.getStore();
    return tx?.open ? tx : undefined;
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    if (this.current) return work(this.current);
    return new Promise((resolve, reject) => {
      const run = AsyncResource.bind(async (tx: Transaction) => {
        const result = await this.scope.run(tx, work, tx);
        return () => resolve(result);
      });
      this.waiting.push({ run, reject });
      this.draining ??= this.startDraining();
    });
  }

  /** Lets the waiting writes finish. A storage that was left enabled would slow every promise in the process. */
  async close(): Promise<void> {
    await this.draining;
    this.scope.disable();
  }

  private async drain(): Promise<void> {
    do {
      await nextTurn();
      await this.commit(this.waiting.splice(0, MAX_WRITES_PER_COMMIT));
    } while (this.waiting.length > 0);
    this.draining = undefined;
  }

  private async commit(batch: Write[]): Promise<void> {
    const announcements: (() => void)[] = [];
    try {
      await this.tables.query('BEGIN IMMEDIATE');
      for (const write of batch) announcements.push(...(await this.attempt(write)));
      await this.tables.query('COMMIT');
    } catch (error) {
      // After a full disk SQLite has rolled back by itself, and refuses to again.
      await this.tables.query('ROLLBACK').catch(() => undefined);
      for (const write of batch) write.reject(error);
      return;
    }
    for (const announce of announcements) announce();
  }

  private async attempt(write: Write): Promise<(() => void)[]> {
    const tx = new Transaction(this.tables);
    await this.tables.query('SAVEPOINT one_write');
    try {
      const resolve = await write.run(tx).finally(() => tx.end());
      await this.tables.query('RELEASE one_write');
      return [...tx.commitHooks, resolve];
    } catch (error) {
      await this.tables.query('ROLLBACK TO one_write');
      await this.tables.query('RELEASE one_write');
      return [() => write.reject(error)];
    }
  }
}
