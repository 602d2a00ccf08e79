import type { Settings } from '../../platform/config/index.js';
import { catchInterrupts, whenAborted } from '../terminal/interrupts.js';
import { note } from '../terminal/output.js';
import { Api } from './api.js';
import { type Claim, claimFolder } from './claim-folder.js';
import { readSettings } from './settings.js';
import { chooseToken } from './token.js';

export interface Connection {
  api: Api;
  interrupted: AbortSignal;
  /** Set when the application runs inside this command. Once it resolves, nothing more will happen unasked. */
  idle: (() => Promise<void>) | undefined;
}

type Work<Result> = (connection: Connection) => Promise<Result>;

export interface ConnectOptions {
  /** The work watches `interrupted` and winds up by itself, so its requests outlive the first Ctrl-C. */
  windsUp?: boolean;
}

export function withApi<Result>(work: (api: Api) => Promise<Result>): Promise<Result> {
  return withConnection(({ api }) => work(api));
}

/** Connects to `PURSER_URL`, else to the data folder's server, else to an application that lasts as long as `work`. */
export async function withConnection<Result>(
  work: Work<Result>,
  { windsUp = false }: ConnectOptions = {},
): Promise<Result> {
  const settings = await readSettings();
  const { first: interrupted, second: insisted } = catchInterrupts();
  const claim: Claim =
    settings.cli.url === undefined
      ? await claimFolder(forOneCommand(settings), 'own', interrupted)
      : { serverUrl: settings.cli.url };
  const connect = async (url: string, idle?: () => Promise<void>): Promise<Result> => {
    const api = new Api(url, await chooseToken(settings), windsUp ? insisted : interrupted);
    interrupted.throwIfAborted();
    return work({ api, interrupted, idle });
  };
  if ('serverUrl' in claim) return connect(claim.serverUrl);

  const { app } = claim;
  try {
    return await connect(app.url, () => app.idle());
  } finally {
    const reminder = setInterval(() => {
      if (!interrupted.aborted) return;
      note('Finishing the work in hand. Ctrl-C again leaves all but a send for "purser serve".', 'dim');
      clearInterval(reminder);
    }, 1000);
    await Promise.race([app.idle(), whenAborted(insisted)]);
    clearInterval(reminder);
    await app.stop();
  }
}

function forOneCommand(settings: Settings): Settings {
  // Errors stay, since a run that met a fault points to the log.
  const logLevel = settings.variablesSet.has('PURSER_LOG_LEVEL') ? settings.logLevel : 'error';
  return { ...settings, host: '127.0.0.1', port: 0, logLevel };
}
