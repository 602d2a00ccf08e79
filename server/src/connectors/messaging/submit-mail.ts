import { addAbortListener } from 'node:events';
import { Readable } from 'node:stream';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { EmailSettings } from '../../platform/config/index.js';
import type { Attempt } from './sender.js';

type SmtpError = Pick<SMTPConnection.SMTPError, 'message' | 'code' | 'responseCode'>;

/**
 * One SMTP conversation. It drives the connection itself because `sendMail` can neither be aborted nor say
 * whether a broken connection had already carried the mail.
 */
export function submitMail(settings: EmailSettings, mail: Buffer, signal: AbortSignal): Promise<Attempt> {
  const { host, port, security, login, from, to } = settings;
  const connection = new SMTPConnection({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
  });
  // The connection reads this only once the server has asked for the mail.
  const body = Readable.from([mail], { objectMode: false });

  return new Promise((resolve) => {
    const finish = (attempt: Attempt): void => {
      listening[Symbol.dispose]();
      resolve(attempt);
      if (attempt.outcome === 'accepted') connection.quit();
      connection.close();
    };
    const fail = (error: SmtpError): void => {
      const outcome = body.readableDidRead && (error.responseCode ?? 0) < 400 ? 'unknown' : 'refused';
      finish({ outcome, reason: describeFault(error, login) });
    };
    const send = (): void =>
      connection.send({ from: from.address, to }, body, (error, sent) =>
        error ? fail(error) : finish({ outcome: 'accepted', reason: describeRefused(sent) }),
      );

    const listening = addAbortListener(signal, () => fail({ message: 'no answer came in time' }));
    connection.on('error', fail);
    connection.once('end', () => fail({ message: 'the connection was closed' }));
    connection.connect((error) => {
      if (error) fail(error);
      else if (!login) send();
      else connection.login({ user: login.user, pass: login.password }, (no) => (no ? fail(no) : send()));
    });
  });
}

function describeFault({ code, message }: SmtpError, login: EmailSettings['login']): string {
  if (code !== 'EAUTH' || !login) return message;
  // A server may repeat what it was sent, and the redactor knows neither base64 nor short passwords.
  const { user, password } = login;
  const encoded = [`\0${user}\0${password}`, password].map((text) => Buffer.from(text).toString('base64'));
  return [...encoded, password].reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), message);
}

function describeRefused({
  rejected,
  rejectedErrors = [],
}: SMTPConnection.SentMessageInfo): string | undefined {
  if (rejected.length === 0) return undefined;
  const answers = new Set(rejectedErrors.map(({ response }) => response));
  return `refused for ${rejected.join(', ')} (${[...answers].join('; ')})`;
}
