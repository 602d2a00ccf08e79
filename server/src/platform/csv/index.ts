import { pipeline } from 'node:stream/promises';
import { applyDecorators } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import { type Options, stringify } from 'csv-stringify';
import type { Response } from 'express';
import { codeOf } from '../errors/index.js';
import { disconnection } from '../events/index.js';
import { Operation } from '../http/index.js';

export interface CsvFile {
  name: string;
  /** Paths within a record. */
  fields: string[];
}

const FORMAT: Options = {
  header: true,
  // Without the mark, Excel reads UTF-8 as the local code page.
  bom: true,
  escape_formulas: true,
  record_delimiter: 'windows',
  quoted_match: /[\r\n]/,
};

/** A fault or a revocation cuts the connection, so that part of a file cannot pass for all of it. */
export async function sendCsv(
  response: Response,
  { name, fields }: CsvFile,
  records: AsyncIterable<object>,
): Promise<void> {
  const signal = disconnection(response);
  const columns = fields.map((key) => ({ key, header: key.replace('.', '_') }));
  // A pipeline's listeners and the guard's together pass the ten at which Node warns of a leak.
  response.setMaxListeners(20).attachment(name);
  await pipeline(records, stringify({ ...FORMAT, columns }), response, { signal }).catch((error: unknown) => {
    if (!['ABORT_ERR', 'ERR_STREAM_PREMATURE_CLOSE'].includes(String(codeOf(error)))) throw error;
  });
}

/** Describes a route that answers with `sendCsv`. */
export function CsvDownload(summary: string): MethodDecorator {
  return applyDecorators(
    Operation({
      summary,
      description: 'A cell that a spreadsheet would run as a formula has an apostrophe put before it.',
    }),
    ApiResponse({
      status: 200,
      description: 'The file.',
      content: { 'text/csv': { schema: { type: 'string' } } },
    }),
  );
}
