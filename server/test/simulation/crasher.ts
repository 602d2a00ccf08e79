import type { BootedApp } from '../boot-app.js';
import { Jobs } from '../../src/platform/jobs/index.js';
import { Audit } from '../../src/safety/audit/index.js';

export class Crash extends Error {}

/**
 * Kills the application at a named point, without the cost of a new process. From that point no write commits and
 * nothing reaches the venue. Once all work in hand has unwound, only rows are left, and the job queue starts again.
 */
export class Crasher {
  /** How often each point was crashed at. */
  readonly crashes = new Map<string, number>();
  decide: (point: string) => boolean = () => false;
  private unwinding: Promise<void> | undefined;
  private jobs!: Jobs;

  /** Puts a point before and after every commit, named by what that write audits. */
  attach({ app, db }: BootedApp) {
    this.jobs = app.get(Jobs);
    const names = new WeakMap<object, string>();
    const audit = app.get(Audit);
    const record = audit.record.bind(audit);
    audit.record = (tx, entry) => {
      if (!names.get(tx)?.startsWith('fund_move.')) names.set(tx, entry.action);
      return record(tx, entry);
    };

    const write = db.write.bind(db);
    db.write = async (work) => {
      if (db['queue'].current) return write(work);
      let name;
      const result = await write(async (tx) => {
        this.assertAlive();
        const done = await work(tx);
        name = names.get(tx) ?? 'unaudited';
        this.pass(`before commit: ${name}`);
        return done;
      });
      this.pass(`after commit: ${name}`);
      return result;
    };
  }

  pass(point: string) {
    this.assertAlive();
    if (!this.decide(point)) return;
    this.crashes.set(point, (this.crashes.get(point) ?? 0) + 1);
    this.unwinding = this.jobs.onModuleDestroy();
    throw new Crash(point);
  }

  /** Lets all work that is due be done, restarting as often as that takes. */
  async settle() {
    do {
      await this.unwinding;
      this.unwinding = undefined;
      this.jobs.start('all');
      await this.jobs.idle();
    } while (this.unwinding);
  }

  private assertAlive() {
    if (this.unwinding) throw new Crash('dead');
  }
}
