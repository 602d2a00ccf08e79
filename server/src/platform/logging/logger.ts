import { Injectable } from '@nestjs/common';
import { destination, type Logger as Pino, pino } from 'pino';
import { Clock, toTimestamp } from '../clock/index.js';
import { Redactor, Settings } from '../config/index.js';
import { RunContext } from '../run-context/index.js';

/** Put an error under `err`, to log its stack and causes. */
type Fields = Record<string, unknown>;

/** JSON lines on standard error. Lines written beneath a run carry its id. */
@Injectable()
export class Logger {
  private readonly pino: Pino;

  constructor(settings: Settings, redactor: Redactor, context: RunContext, clock: Clock) {
    this.pino = pino(
      {
        level: settings.logLevel,
        base: null,
        timestamp: () => `,"time":"${toTimestamp(clock.now())}"`,
        formatters: { level: (level) => ({ level }) },
        mixin: () => ({ run_id: context.current?.runId }),
        hooks: { streamWrite: (line) => redactor.text(line) },
      },
      destination({ fd: process.stderr.fd, sync: true }),
    );
  }

  debug(message: string, fields: Fields = {}): void {
    this.pino.debug(fields, message);
  }

  info(message: string, fields: Fields = {}): void {
    this.pino.info(fields, message);
  }

  warn(message: string, fields: Fields = {}): void {
    this.pino.warn(fields, message);
  }

  error(message: string, fields: Fields = {}): void {
    this.pino.error(fields, message);
  }
}
