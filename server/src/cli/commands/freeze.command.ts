import type { FreezeInput, FreezeState } from '@purser/shared-types';
import type { Command } from 'commander';
import { withConnection } from '../connection/connect.js';
import { type JsonOption, note, print, printData } from '../terminal/output.js';
import { freezeView } from '../views/status.js';
import { dataCommand } from './options.js';

const ACTIONS = { freeze: 'stop every fund move', unfreeze: 'allow fund moves again' };

export function addFreezeCommands(program: Command): void {
  for (const [action, description] of Object.entries(ACTIONS)) {
    dataCommand(program, action, description)
      .option('--reason <text>', 'why; it is kept in the audit log')
      .action((options: JsonOption & FreezeInput) => change(action, options));
  }
}

function change(action: string, { reason, json }: JsonOption & FreezeInput): Promise<void> {
  return withConnection(
    async ({ api, place }) => {
      printData(await api.post<FreezeState>(`/v1/safety/${action}`, { reason }), { json }, freezeView);
      (json ? note : print)(`This applies to ${place}.`);
    },
    { existing: true, urgent: action === 'freeze' },
  );
}
