import type { Transaction } from '../database/index.js';

type Listener<Fact> = (tx: Transaction, fact: Fact) => Promise<void> | void;

/**
 * How a higher floor learns of something that a lower one stores. Listeners register at boot and run inside
 * the write, so what they store is committed with it or not at all. They must await nothing but the database.
 */
export class Hook<Fact> {
  private readonly listeners: Listener<Fact>[] = [];

  listen(listener: Listener<Fact>): void {
    this.listeners.push(listener);
  }

  async tell(tx: Transaction, fact: Fact): Promise<void> {
    for (const listener of this.listeners) await listener(tx, fact);
  }
}

/** The side of a hook that its owner shows to others. */
export type Listenable<Fact> = Pick<Hook<Fact>, 'listen'>;
