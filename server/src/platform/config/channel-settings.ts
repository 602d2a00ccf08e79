import type { OutsideChannel } from '@purser/shared-types';
import { readRecipients, readSender } from './channel-formats.js';
import type { Environment } from './environment.dto.js';
import type { ChannelSettings, EmailSettings, SmtpSecurity } from './settings.js';

const TELEGRAM_URL = 'https://api.telegram.org';
const IMPLICIT_TLS_PORT = 465;
const SUBMISSION_PORT = 587;
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1)$/i;

export function channelSettings(env: Environment): ChannelSettings {
  const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_CHAT_ID: chatId, WEBHOOK_URL, WEBHOOK_SECRET } = env;
  const apiUrl = (env.TELEGRAM_API_URL ?? TELEGRAM_URL).replace(/\/+$/, '');
  return {
    required: requiredVariables(env),
    telegram: token && chatId ? { apiUrl, token, chatId } : undefined,
    email: emailSettings(env),
    slack: env.SLACK_WEBHOOK_URL ? { url: env.SLACK_WEBHOOK_URL } : undefined,
    discord: env.DISCORD_WEBHOOK_URL ? { url: env.DISCORD_WEBHOOK_URL } : undefined,
    webhook: WEBHOOK_URL && WEBHOOK_SECRET ? { url: WEBHOOK_URL, secret: WEBHOOK_SECRET } : undefined,
  };
}

/** Those of a channel that is only half configured are secrets too. */
export function channelSecrets(env: Environment): (string | undefined)[] {
  return [
    env.TELEGRAM_BOT_TOKEN,
    env.SMTP_PASSWORD,
    env.SLACK_WEBHOOK_URL,
    env.DISCORD_WEBHOOK_URL,
    env.WEBHOOK_URL,
    env.WEBHOOK_SECRET,
    env.WEBHOOK_SECRET?.replace('whsec_', ''),
  ];
}

function requiredVariables(env: Environment): Record<OutsideChannel, string[]> {
  const login = (env.SMTP_USER ?? env.SMTP_PASSWORD) ? ['SMTP_USER', 'SMTP_PASSWORD'] : [];
  return {
    telegram: ['TELEGRAM_BOT_TOKEN', 'TELEGRAM_CHAT_ID'],
    email: ['SMTP_HOST', 'EMAIL_FROM', 'EMAIL_TO', ...login],
    slack: ['SLACK_WEBHOOK_URL'],
    discord: ['DISCORD_WEBHOOK_URL'],
    webhook: ['WEBHOOK_URL', 'WEBHOOK_SECRET'],
  };
}

function emailSettings(env: Environment): EmailSettings | undefined {
  const { SMTP_HOST: host, SMTP_USER: user, SMTP_PASSWORD: password, EMAIL_FROM, EMAIL_TO } = env;
  if (!host || !EMAIL_FROM || !EMAIL_TO || !user !== !password) return undefined;
  const port = env.SMTP_PORT ?? (env.SMTP_SECURITY === 'tls' ? IMPLICIT_TLS_PORT : SUBMISSION_PORT);
  return {
    host,
    port,
    security: env.SMTP_SECURITY ?? defaultSecurity(host, port),
    login: user && password ? { user, password } : undefined,
    from: readSender(EMAIL_FROM),
    to: readRecipients(EMAIL_TO),
  };
}

function defaultSecurity(host: string, port: number): SmtpSecurity {
  if (port === IMPLICIT_TLS_PORT) return 'tls';
  return LOOPBACK.test(host) ? 'none' : 'starttls';
}
