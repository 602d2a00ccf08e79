import type { Command } from 'commander';
import { examine } from '../doctor/examine.js';
import type { Finding } from '../doctor/finding.js';
import { EXIT, exitWith } from '../exit.js';
import { oneLine } from '../terminal/clean.js';
import { type JsonOption, print, printJson } from '../terminal/output.js';
import { dataCommand } from './options.js';

const STYLES = { ok: undefined, warning: 'yellow', failure: 'red' } as const;

export function addDoctorCommand(program: Command): void {
  dataCommand(program, 'doctor', 'check the installation, and say how to mend it')
    .addHelpText('after', '\nIt rescans agents/ as "purser agents sync" does, and exits 1 if a check fails.')
    .action(doctor);
}

async function doctor({ json }: JsonOption): Promise<void> {
  const checks = await examine();
  const ok = checks.every(({ status }) => status !== 'failure');
  if (json) printJson({ ok, checks });
  else printFindings(checks);
  if (!ok) exitWith(EXIT.failed);
}

function printFindings(findings: Finding[]): void {
  const width = Math.max(...findings.map(({ check }) => check.length));
  for (const { status, check, detail, remedy } of findings) {
    const label = `${status.padEnd('warning'.length)}  ${check.padEnd(width)}  `;
    print(label + oneLine(detail), STYLES[status]);
    if (remedy !== null) print(' '.repeat(label.length) + oneLine(remedy));
  }
}
