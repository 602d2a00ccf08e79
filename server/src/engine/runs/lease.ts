import type { Database, Transaction } from '../../platform/database/index.js';
import { RunRow } from './run.entities.js';

export class LeaseLost extends Error {}

/** A worker's hold on a run. It ends when the run ends, waits, or is taken by another worker. */
export class Lease {
  private constructor(
    private readonly db: Database,
    readonly run: RunRow,
  ) {}

  static async take(db: Database, tx: Transaction, run: RunRow): Promise<Lease | undefined> {
    const { id, status, lease_epoch } = run;
    const taken = { status: 'running', lease_epoch: lease_epoch + 1 } as const;
    const won = await tx.update(RunRow, { id, status, lease_epoch }, taken);
    return won ? new Lease(db, { ...run, ...taken }) : undefined;
  }

  readonly commit = <Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> =>
    this.db.write(async (tx) => {
      await this.setStatus(tx, 'running');
      return work(tx);
    });

  readonly suspend = (tx: Transaction): Promise<void> => this.setStatus(tx, 'waiting');

  private async setStatus(tx: Transaction, status: 'running' | 'waiting'): Promise<void> {
    const { id, lease_epoch } = this.run;
    if (!(await tx.update(RunRow, { id, lease_epoch, status: 'running' }, { status }))) throw new LeaseLost();
  }
}
