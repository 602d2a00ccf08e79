import { newSecret } from '../auth/secrets.js';
import { loadSettings, Redactor } from './index.js';

const SECRET = 'se"cret/key+1';
const redactorOf = (GATEWAY_AUTH_TOKEN: string, COINGECKO_API_KEY?: string) =>
  new Redactor(loadSettings({ GATEWAY_AUTH_TOKEN, COINGECKO_API_KEY }));

describe('Redactor', () => {
  it('masks a secret as it is, inside JSON and inside a URL', () => {
    const text = `${SECRET} ${JSON.stringify(SECRET)} ?key=${encodeURIComponent(SECRET)} ${SECRET}`;

    expect(redactorOf(SECRET).text(text)).toBe('[redacted] "[redacted]" ?key=[redacted] [redacted]');
  });

  it('masks the whole of a secret that starts with another', () => {
    expect(redactorOf('abcdefgh', 'abcdefgh-and-more').text('abcdefgh-and-more')).toBe('[redacted]');
  });

  it('masks a generated token that it was never told about', () => {
    expect(redactorOf(SECRET).text(`Bearer ${newSecret()}.`)).toBe('Bearer [redacted].');
  });

  it('leaves a placeholder key alone', () => {
    expect(redactorOf('none').text('none of these')).toBe('none of these');
  });

  it('masks keys and strings at any depth, in a copy', () => {
    const value = { list: [{ [SECRET]: `is ${SECRET}` }, 1, null, true] };

    expect(redactorOf(SECRET).json(value)).toEqual({
      list: [{ '[redacted]': 'is [redacted]' }, 1, null, true],
    });
    expect(value.list[0]).toEqual({ [SECRET]: `is ${SECRET}` });
  });
});
