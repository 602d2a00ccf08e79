import { loadSettings, type Variables } from './index.js';

const EMAIL = {
  SMTP_HOST: 'mail.example.com',
  EMAIL_FROM: 'purser@example.com',
  EMAIL_TO: 'ann@example.com',
};

describe("the channels' settings", () => {
  it.each([
    ['TELEGRAM_BOT_TOKEN', 'bot123:abc/def'],
    ['TELEGRAM_CHAT_ID', 'my chat'],
    ['TELEGRAM_API_URL', 'api.telegram.org'],
    ['TELEGRAM_APPROVERS', '@ann:ann'],
    ['TELEGRAM_APPROVERS', '1001:ann,1002'],
    ['TELEGRAM_APPROVERS', '1001:ann 1002:bo'],
    ['TELEGRAM_APPROVERS', '1001:ann,1001:bo'],
    ['TELEGRAM_APPROVERS', '-1001:ann'],
    ['SMTP_HOST', 'mail.example.com:587'],
    ['SMTP_PORT', '70000'],
    ['SMTP_SECURITY', 'ssl'],
    ['EMAIL_FROM', 'Ann\nBcc: bo@example.com <ann@example.com>'],
    ['EMAIL_TO', 'ann@example.com, bo'],
    ['EMAIL_TO', ',;'],
    ['SLACK_WEBHOOK_URL', 'hooks.example.com/services/key'],
    ['DISCORD_WEBHOOK_URL', 'ftp://example.com/key'],
    ['WEBHOOK_URL', 'https://ann:password@example.com/'],
    ['WEBHOOK_SECRET', 'a-plain-password-of-a-good-length'],
    ['WEBHOOK_SECRET', 'whsec_c2hvcnQ='],
  ])('refuse %s=%j by name, without quoting it', (name, value) => {
    const load = () => loadSettings({ [name]: value });

    expect(load).toThrow(`${name}: Must`);
    expect(load).not.toThrow(value);
  });

  it('take approvers only beside a bot and a chat', () => {
    const approvers = { TELEGRAM_APPROVERS: '1001:Ann Lee, 1002 : bo', TELEGRAM_BOT_TOKEN: '1:key' };

    const { approvals } = loadSettings({ ...approvers, TELEGRAM_CHAT_ID: '-5' });

    expect(Object.fromEntries(approvals!.approvers)).toEqual({ 1001: 'Ann Lee', 1002: 'bo' });
    expect(() => loadSettings(approvers)).toThrow('TELEGRAM_APPROVERS: Needs');
  });

  it.each<[Variables, number, string]>([
    [{}, 587, 'starttls'],
    [{ SMTP_PORT: '25' }, 25, 'starttls'],
    [{ SMTP_HOST: '127.0.0.1.example.com' }, 587, 'starttls'],
    [{ SMTP_PORT: '465' }, 465, 'tls'],
    [{ SMTP_SECURITY: 'TLS' }, 465, 'tls'],
    [{ SMTP_HOST: 'localhost', SMTP_PORT: '1025' }, 1025, 'none'],
    [{ SMTP_SECURITY: 'none' }, 587, 'none'],
  ])('give mail with %j port %i and %s', (variables, port, security) => {
    expect(loadSettings({ ...EMAIL, ...variables }).channels.email).toMatchObject({ port, security });
  });

  it('read a named sender and a list of recipients', () => {
    const people = {
      EMAIL_FROM: '"Desk, Zürich" <desk@example.com>',
      EMAIL_TO: 'a@example.com; b@example.com,a@example.com',
    };

    expect(loadSettings({ ...EMAIL, ...people }).channels.email).toMatchObject({
      from: { name: 'Desk, Zürich', address: 'desk@example.com' },
      to: ['a@example.com', 'b@example.com'],
    });
  });

  it('leave email off while half of a login is missing', () => {
    expect(loadSettings({ ...EMAIL, SMTP_USER: 'ann' }).channels.email).toBeUndefined();
  });

  it('count tokens, passwords and webhook addresses as secrets', () => {
    const secrets = {
      TELEGRAM_BOT_TOKEN: '1:key',
      SMTP_PASSWORD: 'pass word',
      SLACK_WEBHOOK_URL: 'https://example.com/slack',
      DISCORD_WEBHOOK_URL: 'https://example.com/discord',
      WEBHOOK_URL: 'https://example.com/own',
      WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 1).toString('base64')}`,
    };

    expect(loadSettings(secrets).secrets).toEqual(expect.arrayContaining(Object.values(secrets)));
  });
});
