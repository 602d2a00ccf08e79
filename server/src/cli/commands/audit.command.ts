import type { AuditEntry, AuditVerification } from '@purser/shared-types';
import { type Command, Option } from 'commander';
import type { Query } from '../connection/api.js';
import { type Connection, withApi, withConnection } from '../connection/connect.js';
import { EXIT, exitWith } from '../exit.js';
import { type JsonOption, printChunk, printData, printJsonLine } from '../terminal/output.js';
import { verificationView } from '../views/audit.js';
import { dataCommand } from './options.js';

export function addAuditCommands(program: Command): void {
  const audit = program.command('audit').description('check and export the audit log');
  dataCommand(audit, 'verify', 'check the hash chain; exits 1 if it is broken').action(verify);
  dataCommand(audit, 'export', 'print every entry, oldest first, as JSON lines or CSV')
    .option('--run <id>', "only this run's")
    .addOption(new Option('--csv', 'print CSV, for a spreadsheet').conflicts('json'))
    .action(exportEntries);
}

async function verify(options: JsonOption): Promise<void> {
  const verification = await withApi((api) => api.get<AuditVerification>('/v1/audit/verify'), {
    existing: true,
  });
  printData(verification, options, verificationView);
  if (!verification.ok) exitWith(EXIT.failed);
}

function exportEntries({ run, csv }: { run?: string; csv?: boolean }): Promise<void> {
  const print = csv ? printCsv : printJsonLines;
  return withConnection((connection) => print(connection, { run_id: run }), { existing: true });
}

async function printJsonLines({ api }: Connection, query: Query): Promise<void> {
  for await (const entry of api.each<AuditEntry>('/v1/audit', query)) {
    if (!(await printJsonLine(entry))) return;
  }
}

async function printCsv({ api, interrupted }: Connection, query: Query): Promise<void> {
  for await (const text of api.download('/v1/audit/export', query, interrupted)) {
    if (!(await printChunk(text))) return;
  }
}
