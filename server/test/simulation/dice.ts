import { createHash } from 'node:crypto';

/** Chance that follows from a seed. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to, and not including, `limit`. */
  below(limit: number) {
    return createHash('sha256').update(`${this.seed}:${this.rolls++}`).digest().readUInt32BE() % limit;
  }

  percent(chance: number) {
    return this.below(100) < chance;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)]!;
  }
}
