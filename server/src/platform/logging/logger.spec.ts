import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { afterTest, tempFolder } from '../../../test/cleanup.js';
import { FakeClock } from '../../../test/fake-clock.js';
import { loadSettings, Redactor } from '../config/index.js';
import { RunContext, type RunScope } from '../run-context/index.js';
import { Logger } from './index.js';

const SECRET = 'the"admin-secret';

function logToFile(PURSER_LOG_LEVEL = 'info') {
  const file = join(tempFolder(), 'log');
  const fd = openSync(file, 'w');
  afterTest(() => closeSync(fd));
  const settings = loadSettings({ GATEWAY_AUTH_TOKEN: SECRET, PURSER_LOG_LEVEL });
  const context = new RunContext();
  const stderr = jest.replaceProperty(process.stderr, 'fd', fd as 2);
  const logger = new Logger(settings, new Redactor(settings), context, new FakeClock());
  stderr.restore();
  const lines = () =>
    readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { logger, context, lines };
}

describe('Logger', () => {
  it('writes a JSON line for each message at its level or above', () => {
    const { logger, lines } = logToFile('warn');

    logger.info('Routine');
    logger.warn('Two\nlines', { count: 2 });

    expect(lines()).toEqual([
      { level: 'warn', time: '2026-06-01T12:00:00.000Z', count: 2, msg: 'Two\nlines' },
    ]);
  });

  it("masks a secret in the message, the fields and an error's causes", () => {
    const { logger, lines } = logToFile();
    const err = new Error('Refused', { cause: new Error(`Bad key ${SECRET}`) });

    logger.error(`Sent ${SECRET}`, { headers: { key: SECRET }, err });

    expect(lines()).toMatchObject([
      {
        msg: 'Sent [redacted]',
        headers: { key: '[redacted]' },
        err: { stack: expect.stringContaining('Bad key [redacted]') },
      },
    ]);
    expect(JSON.stringify(lines())).not.toContain('admin-secret');
  });

  it("gives a run's id to the lines written beneath it, and to no others", async () => {
    const { logger, context, lines } = logToFile();

    await context.enter({ runId: 'run_1' } as RunScope, async () => {
      await new Promise(setImmediate);
      logger.info('Inside');
    });
    logger.info('Outside');

    expect(lines().map(({ run_id }) => run_id)).toEqual(['run_1', undefined]);
  });
});
