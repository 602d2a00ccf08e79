import type { Status } from '@purser/shared-types';
import type { Command } from 'commander';
import { withConnection } from '../connection/connect.js';
import { type JsonOption, printData } from '../terminal/output.js';
import { statusView } from '../views/status.js';
import { dataCommand } from './options.js';

export function addStatusCommand(program: Command): void {
  dataCommand(program, 'status', 'show the mode, model, market data and accounts').action(showStatus);
}

function showStatus(options: JsonOption): Promise<void> {
  return withConnection(async ({ api, idle }) => {
    const server = idle ? 'not running ("purser serve" starts it)' : api.url;
    printData(await api.get<Status>('/v1/status'), options, (status) => statusView(status, server));
  });
}
