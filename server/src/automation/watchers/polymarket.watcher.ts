import { Injectable } from '@nestjs/common';
import type { PolymarketWatcher as Definition } from '@purser/shared-types';
import { Polymarket } from '../../connectors/polymarket/index.js';
import { Clock, SECOND_MS } from '../../platform/clock/index.js';
import type { Poll, Watcher } from '../triggers/index.js';
import { judgeActivity, startBefore, startWatching, type TraderCursor } from './trader-activity.js';

const INTERVAL_MS = 15 * SECOND_MS;

@Injectable()
export class PolymarketWatcher implements Watcher<Definition, TraderCursor> {
  readonly kind = 'polymarket';
  readonly eventName = 'polymarket.activity';

  constructor(
    private readonly polymarket: Polymarket,
    private readonly clock: Clock,
  ) {}

  intervalMs(): number {
    return INTERVAL_MS;
  }

  async poll(definition: Definition, cursor: TraderCursor | null): Promise<Poll<TraderCursor>> {
    const { trader } = definition;
    if (cursor) return judgeActivity(definition, cursor, await this.polymarket.since(trader, cursor.start));

    // Starting from the trader's newest row gives every watcher of that trader the same request, whenever it was armed.
    const now = this.clock.now();
    const start = startBefore((await this.polymarket.latest(trader))?.epochSeconds);
    const { rows } = await this.polymarket.since(trader, start);
    return { cursor: startWatching(start, rows, now), matches: [] };
  }
}
