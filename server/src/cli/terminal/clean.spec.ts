import { clean, oneLine, toJson } from './clean.js';

const HOSTILE = 'Pay\u001b[2K 5\r0\u0008 \u202eCDSU\u0007\u0085';

describe('text for a terminal', () => {
  it('loses escape sequences, control characters and direction marks', () => {
    expect(clean(HOSTILE)).toBe('Pay 50 CDSU');
  });

  it('keeps lines, tabs and every script', () => {
    const text = 'Zürich\t東京\nשלום 👩‍💻';
    expect(clean(text)).toBe(text);
  });

  it('cannot start another line inside a field', () => {
    expect(oneLine('0xabc\n  Fees  none')).toBe('0xabc Fees none');
  });

  it('stays intact in JSON, as escapes', () => {
    expect(toJson(HOSTILE)).toMatch(/^[ -~]+$/);
    expect(JSON.parse(toJson(HOSTILE))).toBe(HOSTILE);
  });
});
