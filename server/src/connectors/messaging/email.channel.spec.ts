import { eventually } from '../../../test/eventually.js';
import { fakeSmtp } from '../../../test/messaging/fake-smtp.js';
import { closedPort, failedWith, openChannels } from '../../../test/messaging/open-channels.js';

async function open(behaviour?: Parameters<typeof fakeSmtp>[0], variables = {}) {
  const smtp = await fakeSmtp(behaviour);
  return { smtp, ...openChannels('email', { ...smtp.variables, ...variables }) };
}

describe('the email channel', () => {
  it('delivers one plain-text mail to every recipient', async () => {
    const { smtp, send } = await open();
    const text = `<b>ETH</b> 📉\n.\n${'long '.repeat(2000)}end\n`;

    expect(await send(text, { subject: 'Résumé' })).toMatchObject({
      status: 'delivered',
      parts: 1,
      reason: null,
    });
    expect(smtp.mails).toMatchObject([
      {
        recipients: ['ann@example.com', 'bo@example.com'],
        mail: {
          text,
          html: false,
          subject: 'Résumé',
          messageId: '<msg_1@example.com>',
          from: { value: [{ name: 'Purser', address: 'purser@example.com' }] },
        },
      },
    ]);
  });

  it('needs neither a login nor a subject', async () => {
    const { smtp, send } = await open({ authOptional: true }, { SMTP_USER: '', SMTP_PASSWORD: '' });

    await send('Hello');

    expect(smtp.mails).toMatchObject([{ mail: { subject: 'A message from Purser' } }]);
  });

  it('lets no subject add a header or a recipient', async () => {
    const { smtp, send } = await open();

    await send('Hello', { subject: 'Hi\r\nBcc: cy@example.com' });

    expect(smtp.mails).toMatchObject([
      { recipients: ['ann@example.com', 'bo@example.com'], mail: { subject: 'Hi Bcc: cy@example.com' } },
    ]);
  });

  it('says which recipients were refused', async () => {
    const { smtp, send } = await open({}, { EMAIL_TO: 'ann@example.com cy@example.org' });

    const reason = 'Delivered, but refused for cy@example.org (550 No such mailbox).';
    expect(await send('Hello')).toMatchObject({ status: 'delivered', reason });
    expect(smtp.mails).toMatchObject([{ recipients: ['ann@example.com'] }]);
  });

  it.each([
    ['every recipient is refused', {}, { EMAIL_TO: 'cy@example.org' }, 'No such mailbox'],
    [
      'the password is wrong, without showing it',
      {},
      { SMTP_PASSWORD: 'hunter2' },
      'Wrong password [redacted]',
    ],
    ['the mail is read and then rejected', { afterData: 'reject' as const }, {}, 'Looks like spam'],
  ])('fails when %s', async (_name, behaviour, variables, words) => {
    const { smtp, send } = await open(behaviour, variables);

    await expect(send('Hello')).rejects.toMatchObject(failedWith(words));
    expect(smtp.mails).toEqual([]);
  });

  it.each([
    ['offers no STARTTLS', {}, 'starttls', 'STARTTLS'],
    ['upgrades with an untrusted certificate', { disabledCommands: [] }, 'starttls', 'certificate'],
    ['speaks TLS with an untrusted certificate', { secure: true }, 'tls', 'certificate'],
  ])('keeps the password from a server that %s', async (_name, behaviour, SMTP_SECURITY, words) => {
    const { smtp, send } = await open(behaviour, { SMTP_SECURITY });

    await expect(send('Hello')).rejects.toMatchObject(failedWith(words));
    expect(smtp.passwords).toEqual([]);
  });

  it('fails when the connection is refused', async () => {
    const { send } = await open({}, { SMTP_PORT: await closedPort() });

    await expect(send('Hello')).rejects.toMatchObject(failedWith('ECONNREFUSED'));
  });

  it('fails when the server goes silent before it has the mail', async () => {
    const { send, timers } = await open({ onMailFrom: () => timers.expire() });

    await expect(send('Hello')).rejects.toMatchObject(failedWith('no answer came in time. Nothing arrived.'));
  });

  it('is unknown when the server goes silent after it has the mail', async () => {
    const { smtp, send, timers } = await open({ afterData: 'hang' });

    const sending = send('Hello');
    await eventually(() => smtp.mails.length);
    timers.expire();

    expect(await sending).toMatchObject({ status: 'unknown', parts: 0 });
  });

  it('is unknown, and not sent again, when the connection is cut after the mail', async () => {
    const { smtp, send } = await open({ afterData: 'cut' });

    expect(await send('Hello')).toMatchObject({ status: 'unknown' });
    expect(smtp.mails).toHaveLength(1);
  });
});
