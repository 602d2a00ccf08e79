import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { OutsideChannel } from '@purser/shared-types';
import { Channels } from '../../src/connectors/messaging/index.js';
import { loadSettings, Redactor, type Variables } from '../../src/platform/config/index.js';
import { FakeClock } from '../fake-clock.js';
import { FakeTimers } from './fake-timers.js';

/** `Channels` on fake timers. Its clock starts at the real time, which webhook receivers check. */
export function openChannels(channel: OutsideChannel, variables: Variables) {
  const settings = loadSettings(variables);
  const clock = new FakeClock(Date.now());
  const timers = new FakeTimers(clock);
  const channels = new Channels(settings, clock, new Redactor(settings), timers);
  const send = (
    text: string,
    { signal, ...rest }: { id?: string; subject?: string; signal?: AbortSignal } = {},
  ) => channels.send(channel, { id: 'msg_1', text, ...rest }, signal);
  return { channels, clock, timers, send };
}

/** What `send` throws for a refusal whose message holds `words`. */
export function failedWith(words: string) {
  return { code: 'delivery_failed', message: expect.stringContaining(words) };
}

/** A loopback port that was ours a moment ago, and now refuses connections. */
export async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return String(port);
}
