import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { afterTest } from '../cleanup.js';

export const SMTP_PASSWORD = 'the password of the tests';

interface Behaviour extends SMTPServerOptions {
  /** What it does once it has read a mail. */
  afterData?: 'accept' | 'reject' | 'hang' | 'cut';
}

const refusal = (responseCode: number, message: string) =>
  Object.assign(new Error(message), { responseCode });

/** A real SMTP server that wants a login, offers no TLS, and has mailboxes at example.com only. */
export async function fakeSmtp({ afterData = 'accept', ...options }: Behaviour = {}) {
  const mails: { recipients: string[]; mail: ParsedMail }[] = [];
  const passwords: unknown[] = [];
  const sockets: Socket[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth({ username, password }, _session, done) {
      passwords.push(password);
      if (password === SMTP_PASSWORD) done(null, { user: username });
      else done(refusal(535, `Wrong password ${password}`));
    },
    onRcptTo: ({ address }, _session, done) =>
      done(address.endsWith('@example.com') ? null : refusal(550, 'No such mailbox')),
    async onData(stream, { envelope }, done) {
      const mail = await simpleParser(stream);
      if (afterData === 'reject') return done(refusal(554, 'Looks like spam'));
      mails.push({ recipients: envelope.rcptTo.map(({ address }) => address), mail });
      if (afterData === 'accept') done();
      if (afterData === 'cut') sockets.forEach((socket) => socket.destroy());
    },
    ...options,
  });
  // A client that hangs up, as on a certificate that it does not trust, is reported here.
  smtp.on('error', () => {});
  smtp.server.on('connection', (socket: Socket) => sockets.push(socket));
  smtp.listen(0, '127.0.0.1');
  await once(smtp.server, 'listening');
  // Destroying a socket in the middle of its TLS handshake crashes Node 20, so the server closes its own.
  afterTest(() => new Promise<void>((resolve) => smtp.close(() => resolve())));
  const variables = {
    SMTP_HOST: '127.0.0.1',
    SMTP_PORT: String((smtp.server.address() as AddressInfo).port),
    SMTP_USER: 'purser',
    SMTP_PASSWORD,
    EMAIL_FROM: 'Purser <purser@example.com>',
    EMAIL_TO: 'ann@example.com, bo@example.com',
  };
  return { variables, mails, passwords };
}
