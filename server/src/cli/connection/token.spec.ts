import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../../test/cleanup.js';
import { loadSettings, type Variables } from '../../platform/config/index.js';
import { chooseToken } from './token.js';

function tokenFor(variables: Variables) {
  const PURSER_DATA_DIR = tempFolder();
  writeFileSync(join(PURSER_DATA_DIR, 'admin-token'), 'from-the-folder\n');
  return chooseToken(loadSettings({ PURSER_DATA_DIR, ...variables }));
}

describe('chooseToken', () => {
  it.each([undefined, 'http://127.0.0.1:8080', 'http://localhost:8080', 'http://[::1]:8080'])(
    "uses the data folder's token when PURSER_URL is %s",
    async (PURSER_URL) => {
      expect(await tokenFor({ PURSER_URL })).toBe('from-the-folder');
    },
  );

  it.each(['https://purser.example', 'http://127.0.0.1.example', 'http://localhost.example'])(
    "keeps the data folder's token from %s",
    async (PURSER_URL) => {
      await expect(tokenFor({ PURSER_URL })).rejects.toThrow('Set PURSER_TOKEN');
    },
  );

  it('prefers PURSER_TOKEN, then GATEWAY_AUTH_TOKEN', async () => {
    const remote = { PURSER_URL: 'https://purser.example', GATEWAY_AUTH_TOKEN: 'admin' };
    expect(await tokenFor({ ...remote, PURSER_TOKEN: 'mine' })).toBe('mine');
    expect(await tokenFor(remote)).toBe('admin');
  });
});
