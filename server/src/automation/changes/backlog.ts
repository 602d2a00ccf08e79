import type { Changes } from '@purser/shared-types';

export type Change = { run: string } | { build: string } | 'notifications' | 'audit';

export const MAX_UNSENT_RUNS = 10_000;

/** What one reader has not been told yet. */
export class Backlog {
  private readonly runs = new Set<string>();
  private readonly builds = new Set<string>();
  private readonly others = new Set<Change>();

  get empty(): boolean {
    return this.runs.size + this.builds.size + this.others.size === 0;
  }

  /** Once this is true, changes are being left out. */
  get overflowed(): boolean {
    return this.runs.size + this.builds.size > MAX_UNSENT_RUNS;
  }

  add(change: Change): void {
    if (typeof change === 'string') this.others.add(change);
    else if (this.overflowed) return;
    else if ('run' in change) this.runs.add(change.run);
    else this.builds.add(change.build);
  }

  take(): Changes {
    const [runs, builds] = [[...this.runs], [...this.builds]];
    this.runs.clear();
    this.builds.clear();
    const notifications = this.others.delete('notifications');
    return { runs, builds, notifications, audit: this.others.delete('audit') };
  }
}
