import type { Changes } from '@purser/shared-types';

export type Change = { run: string } | 'notifications' | 'audit';

export const MAX_UNSENT_RUNS = 10_000;

/** What one reader has not been told yet. */
export class Backlog {
  private readonly runs = new Set<string>();
  private readonly others = new Set<Change>();

  get empty(): boolean {
    return this.runs.size + this.others.size === 0;
  }

  /** Once this is true, changes are being left out. */
  get overflowed(): boolean {
    return this.runs.size > MAX_UNSENT_RUNS;
  }

  add(change: Change): void {
    if (typeof change === 'string') this.others.add(change);
    else if (!this.overflowed) this.runs.add(change.run);
  }

  take(): Changes {
    const runs = [...this.runs];
    this.runs.clear();
    return { runs, notifications: this.others.delete('notifications'), audit: this.others.delete('audit') };
  }
}
