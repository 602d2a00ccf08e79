import type { CsvFile } from '../../platform/csv/index.js';

export const AUDIT_CSV: CsvFile = {
  name: 'purser-audit.csv',
  fields: [
    'seq',
    'at',
    'action',
    'actor.kind',
    'actor.id',
    'actor.name',
    'run_id',
    'subject',
    'details',
    'prev_hash',
    'hash',
  ],
};
