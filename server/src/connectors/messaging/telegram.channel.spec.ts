import { inspect } from 'node:util';
import { eventually } from '../../../test/eventually.js';
import {
  BOT_TOKEN,
  fakeTelegram,
  telegramRateLimit,
  telegramRefusal,
} from '../../../test/messaging/fake-telegram.js';
import { closedPort, failedWith, openChannels } from '../../../test/messaging/open-channels.js';

const THREE_PARTS = 'x'.repeat(9000);

async function open(chatId?: string) {
  const telegram = await fakeTelegram(chatId);
  return { telegram, ...openChannels('telegram', telegram.variables) };
}

describe('the Telegram channel', () => {
  it('delivers text that looks like markup as it is, under its subject', async () => {
    const { telegram, send, clock } = await open();

    const delivery = await send('ABC_B RSI < 30 & falling', { subject: 'Alert' });

    expect(telegram.texts).toEqual(['Alert\nABC_B RSI < 30 & falling']);
    const at = new Date(clock.now()).toISOString();
    expect(delivery).toEqual({ channel: 'telegram', status: 'delivered', parts: 1, reason: null, at });
  });

  it('sends 5,000 characters in order, without cutting the emoji at the limit', async () => {
    const { telegram, send } = await open();
    const parts = ['a'.repeat(4095), `📉${'b'.repeat(903)}`];

    expect(await send(parts.join(''))).toMatchObject({ status: 'delivered', parts: 2 });
    expect(telegram.texts).toEqual(parts);
  });

  it.each([
    ['a private chat', '4242', 1000],
    ['a group', '-1004242', 3000],
  ])('keeps to the pace of %s', async (_name, chatId, gapMs) => {
    const { send, timers } = await open(chatId);

    await send(THREE_PARTS);

    expect(timers.pausesMs).toEqual([gapMs, gapMs]);
  });

  it.each([200, 403])(
    'fails on ok: false under HTTP %i, and says how many parts had arrived',
    async (status) => {
      const { telegram, send } = await open();
      telegram.script('accept', {
        ...telegramRefusal(403, 'Forbidden: bot was blocked by the user'),
        status,
      });

      await expect(send(THREE_PARTS)).rejects.toMatchObject(
        failedWith('blocked by the user. 1 of 3 parts had arrived.'),
      );
      expect(telegram.posts).toHaveLength(2);
    },
  );

  it('gives the new id of a group that has moved', async () => {
    const { telegram, send } = await open();
    telegram.script(
      telegramRefusal(400, 'Bad Request: group chat was upgraded', { migrate_to_chat_id: -1007 }),
    );

    await expect(send('Hello')).rejects.toMatchObject(failedWith('set TELEGRAM_CHAT_ID to -1007'));
  });

  it('tries again after the delay that a 429 asks for', async () => {
    const { telegram, send, timers } = await open();
    telegram.script(telegramRateLimit(7));

    expect(await send('Hello')).toMatchObject({ status: 'delivered' });
    expect(timers.pausesMs).toEqual([7000]);
    expect(telegram.texts).toEqual(['Hello']);
  });

  it('sends nothing more after a part that was taken and never answered', async () => {
    const { telegram, send, timers } = await open();
    telegram.script('accept', 'hang');

    const sending = send(THREE_PARTS);
    await eventually(() => telegram.texts.length === 2);
    timers.expire();

    const reason = expect.stringContaining('Part 2 may have reached Telegram: no answer came in time.');
    expect(await sending).toMatchObject({ status: 'unknown', parts: 1, reason });
    expect(telegram.posts).toHaveLength(2);
  });

  it.each([
    ['a cut connection', 'cut' as const],
    ["a proxy's 502", { status: 502, body: '<html>Bad Gateway</html>' }],
    ['a 200 that is not from the Bot API', { status: 200, body: 'Welcome' }],
  ])('takes %s as unknown, and does not send again', async (_name, reply) => {
    const { telegram, send } = await open();
    telegram.script(reply);

    expect(await send('Hello')).toMatchObject({ status: 'unknown', parts: 0 });
    expect(telegram.posts).toHaveLength(1);
  });

  it('fails when the connection is refused, and shows the token nowhere', async () => {
    const { variables } = await fakeTelegram();
    const { send } = openChannels('telegram', {
      ...variables,
      TELEGRAM_API_URL: `http://127.0.0.1:${await closedPort()}`,
    });

    const error = await send('Hello').catch((thrown: unknown) => thrown);

    expect(error).toMatchObject(failedWith('(ECONNREFUSED). Nothing arrived.'));
    expect(inspect(error, { depth: null })).not.toContain(BOT_TOKEN);
  });

  it('masks the token in a refusal that repeats it', async () => {
    const { telegram, send } = await open();
    telegram.script({ status: 404, body: `Cannot POST /bot${encodeURIComponent(BOT_TOKEN)}/sendMessage` });

    await expect(send('Hello')).rejects.toMatchObject(failedWith('[redacted]/sendMessage'));
  });

  it('follows no redirect', async () => {
    const { telegram, send } = await open();
    const elsewhere = await fakeTelegram();
    telegram.script({ status: 307, headers: { location: elsewhere.url } });

    await expect(send('Hello')).rejects.toMatchObject(failedWith('redirect'));
    expect(elsewhere.posts).toEqual([]);
  });
});
