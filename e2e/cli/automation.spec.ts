import { eventually } from '../../server/test/eventually.js';
import { serveOnLoopback } from '../../server/test/loopback.js';
import { installation } from '../support/purser.js';

const ON_DEPOSIT = [{ kind: 'event', event_name: 'deposit' }];
const NO_SERVER = /^warning: No server is running, so no trigger fires\.[^\n]*\n$/;

describe('triggers, events and notifications', () => {
  it('says that nothing fires with no server, then delivers the kept event to the inbox', async () => {
    const purser = installation();
    const agent = {
      name: 'Nightly',
      system_prompt: 'Report.',
      triggers: [{ kind: 'cron', expr: '0 0 1 1 *' }],
    };
    const tell = { id: 'tell', kind: 'send_message', channel: 'in_app', text: 'From {{ trigger.from }}' };
    const workflow = { name: 'Thanks', triggers: ON_DEPOSIT, notifications: 'off', steps: [tell] };

    const saved = await purser.run(['agents', 'create', '-'], { stdin: JSON.stringify(agent) });
    const draft = await purser.run(['workflows', 'create', '-'], { stdin: JSON.stringify(workflow) });
    const published = await purser.run(['workflows', 'publish', 'thanks']);
    const event = await purser.run(['events', 'publish', 'deposit', '{"from":"Ada\\u001b[2J"}']);
    expect(draft.stderr).toBe('');
    for (const each of [saved, published, event]) {
      expect(each).toMatchObject({ code: 0, stderr: expect.stringMatching(NO_SERVER) });
    }

    const { api } = await purser.serve();
    await eventually(async () => (await api.get('/v1/notifications')).body.unread === 1);
    const { stdout } = await purser.run(['notifications', 'list', '--unread']);
    expect(stdout).toMatch(/unread\n[^]* {2}From Ada\n$/);
    expect((await purser.run(['notifications', 'read', stdout.split(' ')[0]!])).stdout).toMatch(
      /^0 .* unread/,
    );
    expect((await purser.run(['notifications', 'list', '--unread'])).stdout).toBe('');
    expect(await purser.run(['notifications', 'read', 'note_typo'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('There is no notification note_typo.'),
    });
    await purser.run(['notifications', 'clear']);
    expect((await api.get('/v1/notifications')).body.items).toEqual([]);
  });

  it('finds a paused trigger and a half-configured channel, resumes the one and tests another', async () => {
    const posts: unknown[] = [];
    const slack = await serveOnLoopback((request, response) => (posts.push(request.url), response.end('ok')));
    const purser = installation();
    const { api } = await purser.serve({ SLACK_WEBHOOK_URL: `${slack}/hook`, TELEGRAM_CHAT_ID: '42' });

    expect((await purser.run(['channels', 'list'])).stdout).toMatch(/^telegram +no +TELEGRAM_BOT_TOKEN$/m);
    expect(await purser.run(['channels', 'test', 'slack'])).toMatchObject({ code: 0, stderr: '' });
    expect(posts).toEqual(['/hook']);

    const divide = {
      id: 'divide',
      kind: 'tool_call',
      tool: 'calculate',
      input: { op: 'divide', a: '1', b: '0' },
    };
    await api.post('/v1/workflows', {
      name: 'Doomed',
      triggers: ON_DEPOSIT,
      notifications: 'off',
      steps: [divide],
    });
    await api.post('/v1/workflows/doomed/publish');
    for (let round = 0; round < 5; round++) await api.post('/v1/events', { event_name: 'deposit' });
    const { id } = await eventually(async () => (await api.get('/v1/triggers?state=paused')).body.items[0]);

    const { checks } = JSON.parse((await purser.run(['doctor', '--json'])).stdout);
    expect(checks.filter(({ status }) => status !== 'ok')).toMatchObject([
      { check: 'Triggers', remedy: expect.stringContaining(`purser triggers resume ${id}`) },
      { check: 'Channels', remedy: expect.stringContaining('TELEGRAM_BOT_TOKEN') },
    ]);
    expect((await purser.run(['triggers', 'get', id])).stdout).toMatch(/State +paused[^]*History/);
    await purser.run(['triggers', 'resume', id]);
    expect((await purser.run(['triggers', 'list'])).stdout).toMatch(/active +workflow doomed +event deposit/);
  });
});
