import { fakeDiscord } from '../../../test/messaging/fake-discord.js';
import { failedWith, openChannels } from '../../../test/messaging/open-channels.js';

async function open(suffix = '') {
  const discord = await fakeDiscord();
  return {
    discord,
    ...openChannels('discord', { DISCORD_WEBHOOK_URL: discord.variables.DISCORD_WEBHOOK_URL + suffix }),
  };
}

describe('the Discord channel', () => {
  it('delivers long text in parts, and alerts nobody whom it mentions', async () => {
    const { discord, send } = await open();
    const text = '@everyone <@123> ETH fell.\n'.repeat(100);

    expect(await send(text)).toMatchObject({ status: 'delivered', parts: 2 });
    expect(discord.texts.join('')).toBe(text);
    expect(discord.pings).toEqual([]);
  });

  it('keeps the thread that the address names', async () => {
    const { discord, send } = await open('?thread_id=7');

    await send('Hello');

    expect(discord.posts[0]?.url.search).toBe('?thread_id=7&wait=true');
  });

  it('reads the delay of a 429 as fractional seconds', async () => {
    const { discord, send, timers } = await open();
    discord.script({ status: 429, body: { message: 'You are being rate limited.', retry_after: 1.25 } });

    await send('Hello');

    expect(timers.pausesMs).toEqual([1250]);
    expect(discord.texts).toEqual(['Hello']);
  });

  it('stops using a webhook after a 404', async () => {
    const { discord, send } = await open('-deleted');

    await expect(send('One')).rejects.toMatchObject(failedWith('Unknown Webhook'));
    await expect(send('Two')).rejects.toMatchObject(failedWith('not tried again'));
    expect(discord.posts).toHaveLength(1);
  });
});
