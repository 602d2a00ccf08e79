import { eventually } from '../../../test/eventually.js';
import {
  BOT_TOKEN,
  fakeTelegram,
  telegramRateLimit,
  telegramRefusal,
} from '../../../test/messaging/fake-telegram.js';
import { failedWith, openChannels } from '../../../test/messaging/open-channels.js';
import { systemTimers } from './timers.js';

async function open() {
  const telegram = await fakeTelegram();
  return { telegram, ...openChannels('telegram', telegram.variables) };
}

describe('Channels', () => {
  it('names the variables that an unconfigured channel lacks', async () => {
    const { channels, send } = openChannels('email', {
      SMTP_HOST: '127.0.0.1',
      EMAIL_TO: 'a@example.com',
      SMTP_USER: 'a',
    });

    expect(channels.list()).toContainEqual({
      id: 'email',
      configured: false,
      missing_variables: ['EMAIL_FROM', 'SMTP_PASSWORD'],
    });
    await expect(send('Hello')).rejects.toMatchObject({
      code: 'channel_not_configured',
      message: expect.stringContaining('EMAIL_FROM and SMTP_PASSWORD'),
    });
  });

  it.each([
    ['blank text', ' \n', 'message_empty'],
    ['too many characters', 'x'.repeat(100_001), 'message_too_long'],
    ['too many parts', 'x'.repeat(20 * 4096 + 1), 'message_too_long'],
  ])('sends no part of a message with %s', async (_name, text, code) => {
    const { telegram, send } = await open();

    await expect(send(text)).rejects.toMatchObject({ code });
    expect(telegram.posts).toEqual([]);
  });

  it('lets neither a secret nor half a character out', async () => {
    const { telegram, send } = await open();

    await send(`Key ${BOT_TOKEN} \ud83d`, { subject: BOT_TOKEN });

    expect(telegram.texts).toEqual(['[redacted]\nKey [redacted] \ufffd']);
  });

  it("keeps each message's parts together, through a 429 and another's failure", async () => {
    const { telegram, send } = await open();
    telegram.script('accept', telegramRateLimit(2), 'accept', telegramRefusal(400, 'Bad Request'));

    await Promise.allSettled(['a', 'b', 'c', 'd'].map((letter) => send(letter.repeat(5000))));

    expect(telegram.texts.map((text) => text[0]).join('')).toBe('aaccdd');
  });

  it('waits only for what is left of the gap', async () => {
    const { send, clock, timers } = await open();

    for (const idleMs of [0, 400, 5000, -3_600_000]) {
      clock.advance(idleMs);
      await send('Hello');
    }

    expect(timers.pausesMs).toEqual([600, 1000]);
  });

  it('gives up after the fourth 429', async () => {
    const { telegram, send } = await open();
    telegram.script(...Array(5).fill(telegramRateLimit(2)));

    await expect(send('Hello')).rejects.toMatchObject(failedWith('limiting requests'));
    expect(telegram.posts).toHaveLength(4);
  });

  it('fails at once on a long delay, and leaves the service alone until it is over', async () => {
    const { telegram, send, clock } = await open();
    telegram.script(telegramRateLimit(600));

    await expect(send('One')).rejects.toMatchObject(failedWith('600 seconds'));
    await expect(send('Two')).rejects.toMatchObject(failedWith('600 seconds'));
    clock.advance(600_000);
    await send('Three');

    expect(telegram.posts).toHaveLength(2);
    expect(telegram.texts).toEqual(['Three']);
  });

  it('drops a waiting message on abort, and takes one in flight as unknown', async () => {
    const { telegram, send } = await open();
    const [first, second] = [new AbortController(), new AbortController()];
    telegram.script('hang');
    const inFlight = send('One', { signal: first.signal });
    const waiting = send('Two', { signal: second.signal });
    const last = send('Three');
    await eventually(() => telegram.texts.length === 1);

    second.abort(new Error('Cancelled'));
    await expect(waiting).rejects.toThrow('Cancelled');
    first.abort();

    expect(await inFlight).toMatchObject({ status: 'unknown' });
    await last;
    expect(telegram.texts).toEqual(['One', 'Three']);
  });

  it('refuses a message when a hundred are queued', async () => {
    const { send } = await open();
    const queued = Array.from({ length: 100 }, () => send('Hello'));

    await expect(send('One more')).rejects.toMatchObject(failedWith('already waiting'));
    await Promise.all(queued);
  });
});

describe('the real timers', () => {
  it("end a pause with the signal's reason", async () => {
    const run = new AbortController();
    const pause = systemTimers.pause(3_600_000, run.signal);

    run.abort(new Error('Cancelled'));

    await expect(pause).rejects.toThrow('Cancelled');
  });

  it('expire a timeout unless it is cancelled', async () => {
    const expired: string[] = [];

    systemTimers.timeout(0, () => expired.push('cancelled'))();
    systemTimers.timeout(0, () => expired.push('kept'));
    await eventually(() => expired.length);

    expect(expired).toEqual(['kept']);
  });
});
