import type { FreezeInput, FreezeState } from '@purser/shared-types';
import type { Command } from 'commander';
import { withApi } from '../connection/connect.js';
import { type JsonOption, printData } from '../terminal/output.js';
import { freezeView } from '../views/status.js';
import { dataCommand } from './options.js';

const ACTIONS = { freeze: 'stop every fund move', unfreeze: 'allow fund moves again' };

export function addFreezeCommands(program: Command): void {
  for (const [action, description] of Object.entries(ACTIONS)) {
    dataCommand(program, action, description)
      .option('--reason <text>', 'why; it is kept in the audit log')
      .action(async ({ reason, ...options }: JsonOption & FreezeInput) => {
        const state = await withApi((api) => api.post<FreezeState>(`/v1/safety/${action}`, { reason }));
        printData(state, options, freezeView);
      });
  }
}
