import { isIP } from 'node:net';
import type { TextOptions } from '../validation/index.js';

const ADDRESS = String.raw`[\w.!#$%&'*+/=?^{|}~-]+@[a-z\d]([a-z\d.-]*[a-z\d])?`;
const BARE_ADDRESS = new RegExp(`^${ADDRESS}$`, 'i');
const NAMED_ADDRESS = new RegExp(String.raw`^"?([^"<>\p{Cc}]*?)"? *<(${ADDRESS})>$`, 'iu');
const SIGNING_KEY = /^whsec_((?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?)$/;

export function readSender(text: string): { name: string; address: string } {
  const [, name = '', address = text] = NAMED_ADDRESS.exec(text) ?? [];
  return { name, address };
}

export function readRecipients(text: string): string[] {
  return [...new Set(text.match(/[^\s,;]+/g))];
}

function format(hint: string, fits: (text: string) => boolean): TextOptions {
  return { optional: true, check: (text) => (fits(text) ? undefined : hint) };
}

/** The rules for the channels' variables. No hint quotes the value, which may be a secret. */
export const CHANNEL_FORMATS = {
  url: format(
    'Must be an address that starts with http:// or https://, and holds no user name or password.',
    (text) => /^https?:\/\/[^\s/@]+(\/\S*)?$/i.test(text) && URL.canParse(text),
  ),
  botToken: format('Must be the token from BotFather: digits, a colon, then the key.', (text) =>
    /^\d+:[\w-]+$/.test(text),
  ),
  chatId: format('Must be a number such as -1001234567890, or a public name such as @my_channel.', (text) =>
    /^(-?\d+|@\w+)$/.test(text),
  ),
  host: format(
    'Must be a host name or an IP address, with no scheme or port.',
    (text) => /^[\w.-]+$/.test(text) || isIP(text) !== 0,
  ),
  sender: format('Must be one address, as in purser@example.com or Purser <purser@example.com>.', (text) =>
    BARE_ADDRESS.test(readSender(text).address),
  ),
  recipients: format('Must be addresses with no names, separated by commas or spaces.', (text) => {
    const addresses = readRecipients(text);
    return addresses.length > 0 && addresses.every((address) => BARE_ADDRESS.test(address));
  }),
  signingKey: format(
    'Must be whsec_ and then 24 to 64 bytes in base64. Make one with: echo whsec_$(openssl rand -base64 32)',
    (text) => {
      const bytes = Buffer.byteLength(SIGNING_KEY.exec(text)?.[1] ?? '', 'base64');
      return bytes >= 24 && bytes <= 64;
    },
  ),
};
