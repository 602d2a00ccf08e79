import type { AuditEntry, AuditVerification } from '@purser/shared-types';
import type { Command } from 'commander';
import { withApi } from '../connection/connect.js';
import { EXIT, exitWith } from '../exit.js';
import { type JsonOption, printData, printJsonLine } from '../terminal/output.js';
import { verificationView } from '../views/audit.js';
import { dataCommand } from './options.js';

export function addAuditCommands(program: Command): void {
  const audit = program.command('audit').description('check and export the audit log');
  dataCommand(audit, 'verify', 'check the hash chain; exits 1 if it is broken').action(verify);
  dataCommand(audit, 'export', 'print every entry, oldest first, always as JSON lines')
    .option('--run <id>', "only this run's")
    .action(exportEntries);
}

async function verify(options: JsonOption): Promise<void> {
  const verification = await withApi((api) => api.get<AuditVerification>('/v1/audit/verify'), {
    existing: true,
  });
  printData(verification, options, verificationView);
  if (!verification.ok) exitWith(EXIT.failed);
}

function exportEntries({ run }: { run?: string }): Promise<void> {
  return withApi(
    async (api) => {
      for await (const entry of api.each<AuditEntry>('/v1/audit', { run_id: run })) {
        if (!(await printJsonLine(entry))) return;
      }
    },
    { existing: true },
  );
}
