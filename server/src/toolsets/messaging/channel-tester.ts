import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Actor, type Delivery, OUTSIDE_CHANNELS } from '@purser/shared-types';
import { Channels } from '../../connectors/messaging/index.js';
import { Database } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Audit } from '../../safety/audit/index.js';

const TEST_MESSAGE = {
  subject: 'Purser test message',
  text: 'This channel works. Purser can reach you here.',
};

@Injectable()
export class ChannelTester {
  constructor(
    private readonly channels: Channels,
    private readonly db: Database,
    private readonly audit: Audit,
  ) {}

  async test(name: string, actor: Actor): Promise<Delivery> {
    const channel = OUTSIDE_CHANNELS.find((known) => known === name);
    if (!channel) {
      const message = `There is no channel "${name}" to test. Use one of: ${OUTSIDE_CHANNELS.join(', ')}.`;
      throw new PurserError('not_found', 'channel_not_found', message);
    }
    this.channels.assertConfigured(channel);
    const id = randomUUID();
    // A send cannot share a transaction with its audit entry, so the entry comes first.
    await this.db.write((tx) =>
      this.audit.record(tx, {
        action: 'channel.tested',
        actor,
        subject: channel,
        details: { message_id: id },
      }),
    );
    return this.channels.send(channel, { id, ...TEST_MESSAGE });
  }
}
