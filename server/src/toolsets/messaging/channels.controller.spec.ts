import type { NestExpressApplication } from '@nestjs/platform-express';
import { Test } from '@nestjs/testing';
import { apiClient } from '../../../test/api-client.js';
import { testSettings } from '../../../test/boot-modules.js';
import { afterTest } from '../../../test/cleanup.js';
import { fakeTelegram, telegramRefusal } from '../../../test/messaging/fake-telegram.js';
import { AuthModule } from '../../platform/auth/index.js';
import { ClockModule } from '../../platform/clock/index.js';
import { ConfigModule } from '../../platform/config/index.js';
import { DatabaseModule } from '../../platform/database/index.js';
import { HttpModule } from '../../platform/http/index.js';
import { LoggingModule } from '../../platform/logging/index.js';
import { RunContextModule } from '../../platform/run-context/index.js';
import { TokensModule } from '../../safety/tokens/index.js';
import { MessagingToolsModule } from './index.js';

const TOKEN = 'the-admin-token-of-the-tests';
const PLATFORM = [ClockModule, RunContextModule, LoggingModule, DatabaseModule, HttpModule, AuthModule];

async function serve() {
  const telegram = await fakeTelegram();
  const config = ConfigModule.with(testSettings({ GATEWAY_AUTH_TOKEN: TOKEN, ...telegram.variables }));
  const module = await Test.createTestingModule({
    imports: [config, ...PLATFORM, TokensModule, MessagingToolsModule],
  }).compile();
  const app = module.createNestApplication<NestExpressApplication>({ bodyParser: false, logger: false });
  afterTest(() => app.close());
  await app.listen(0, '127.0.0.1');
  const url = await app.getUrl();
  const api = apiClient(url, TOKEN);
  return {
    telegram,
    api,
    as: async (role: string) =>
      apiClient(url, (await api.post('/v1/tokens', { name: role, role })).body.token),
    audited: async () =>
      (await api.get('/v1/audit')).body.items.filter(
        ({ action }: { action: string }) => action === 'channel.tested',
      ),
  };
}

describe('the channel routes', () => {
  it('show a viewer what each channel lacks', async () => {
    const { as } = await serve();

    const { body } = await (await as('viewer')).get('/v1/channels');

    expect(body.items).toEqual([
      { id: 'discord', configured: false, missing_variables: ['DISCORD_WEBHOOK_URL'] },
      { id: 'email', configured: false, missing_variables: ['SMTP_HOST', 'EMAIL_FROM', 'EMAIL_TO'] },
      { id: 'slack', configured: false, missing_variables: ['SLACK_WEBHOOK_URL'] },
      { id: 'telegram', configured: true, missing_variables: [] },
      { id: 'webhook', configured: false, missing_variables: ['WEBHOOK_URL', 'WEBHOOK_SECRET'] },
    ]);
  });

  it('send a test message for an admin alone, and audit it', async () => {
    const { telegram, api, as, audited } = await serve();

    const refused = await (await as('approver')).post('/v1/channels/telegram/test');
    const sent = await api.post('/v1/channels/telegram/test');

    expect(refused.status).toBe(403);
    expect(sent).toMatchObject({ status: 200, body: { channel: 'telegram', status: 'delivered' } });
    expect(telegram.texts).toEqual([expect.stringContaining('Purser test message')]);
    expect(await audited()).toMatchObject([{ subject: 'telegram' }]);
  });

  it("give 502 with the service's reason, and still audit the try", async () => {
    const { telegram, api, audited } = await serve();
    telegram.script(telegramRefusal(400, 'Bad Request: chat not found'));

    const { body } = await api.post('/v1/channels/telegram/test');

    expect(body).toMatchObject({
      status: 502,
      code: 'delivery_failed',
      detail: expect.stringContaining('chat not found'),
    });
    expect(await audited()).toHaveLength(1);
  });

  it.each([
    ['slack', 409, 'SLACK_WEBHOOK_URL'],
    ['pigeon', 404, 'telegram, email'],
  ])('refuse to test %s with %i', async (id, status, words) => {
    const { api, audited } = await serve();

    const { body } = await api.post(`/v1/channels/${id}/test`);

    expect(body).toMatchObject({ status, detail: expect.stringContaining(words) });
    expect(await audited()).toEqual([]);
  });
});
