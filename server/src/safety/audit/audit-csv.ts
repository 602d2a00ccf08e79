import { pipeline } from 'node:stream/promises';
import type { AuditEntry } from '@purser/shared-types';
import { type Options, stringify } from 'csv-stringify';
import type { Response } from 'express';
import { codeOf } from '../../platform/errors/index.js';
import { disconnection } from '../../platform/events/index.js';

const FIELDS = [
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
];

const FORMAT: Options = {
  columns: FIELDS.map((key) => ({ key, header: key.replace('.', '_') })),
  header: true,
  // Without the mark, Excel reads UTF-8 as the local code page.
  bom: true,
  escape_formulas: true,
  record_delimiter: 'windows',
  quoted_match: /[\r\n]/,
};

/** A fault or a revocation cuts the connection, so that part of the log cannot pass for all of it. */
export async function sendCsv(response: Response, entries: AsyncIterable<AuditEntry>): Promise<void> {
  const signal = disconnection(response);
  // A pipeline's listeners and the guard's together pass the ten at which Node warns of a leak.
  response.setMaxListeners(20).attachment('purser-audit.csv');
  await pipeline(entries, stringify(FORMAT), response, { signal }).catch((error: unknown) => {
    if (!['ABORT_ERR', 'ERR_STREAM_PREMATURE_CLOSE'].includes(String(codeOf(error)))) throw error;
  });
}
