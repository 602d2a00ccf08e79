import {
  FUND_MOVE_STATUSES,
  type FundMove,
  type FundMoveStatus,
  REVIEW_OUTCOMES,
  type ReviewInput,
} from '@purser/shared-types';
import { type Command, Option } from 'commander';
import { path } from '../connection/api.js';
import { withApi, withConnection } from '../connection/connect.js';
import { confirmMove } from '../follow/confirm-move.js';
import { getMove } from '../follow/decide-move.js';
import { letRunGoOn } from '../follow/let-run-go-on.js';
import { type JsonOption, note, printChunk, printData, printJson, printList } from '../terminal/output.js';
import {
  cancellationHint,
  decisionHint,
  movesView,
  moveView,
  outcomeView,
  previewView,
} from '../views/moves.js';
import { dataCommand, wholeNumber } from './options.js';

interface ListOptions extends JsonOption {
  status?: FundMoveStatus;
  run?: string;
  limit?: number;
}

type LedgerFilter = Partial<Record<'status' | 'account' | 'from' | 'to', string>>;

export function addMovesCommands(program: Command): void {
  const moves = program.command('moves').description('inspect and decide fund moves');
  dataCommand(moves, 'list', 'list fund moves, newest first')
    .addOption(new Option('--status <status>', 'only those with this status').choices(FUND_MOVE_STATUSES))
    .option('--run <id>', "only this run's")
    .option('--limit <n>', 'at most this many', wholeNumber)
    .action(list);
  dataCommand(moves, 'get <id>', "show a move's preview and receipt").action(get);
  dataCommand(moves, 'confirm <id>', 'confirm a pending move, with no further question').action(confirm);
  dataCommand(moves, 'reject <id>', 'reject a pending move')
    .option('--reason <text>', 'why; the agent is told')
    .action(reject);
  dataCommand(moves, 'requote <id>', 'replace a pending move with a fresh preview').action(requote);
  dataCommand(moves, 'review <id>', 'record what became of a move in needs_review')
    .addOption(
      new Option('--outcome <outcome>', 'what happened').choices(REVIEW_OUTCOMES).makeOptionMandatory(),
    )
    .requiredOption('--note <text>', 'what you found at the venue')
    .action(review);
  dataCommand(moves, 'cancel <id>', 'try to call back a transaction that is stuck on a chain').action(cancel);
  dataCommand(moves, 'export', 'print the ledger as CSV, oldest first')
    .addOption(new Option('--status <status>', 'only those with this status').choices(FUND_MOVE_STATUSES))
    .addOption(csvOnly('--account <id>', "only this account's"))
    .addOption(csvOnly('--from <time>', 'proposed at or after this time, such as 2026-01-01T00:00:00Z'))
    .addOption(csvOnly('--to <time>', 'proposed at or before this time'))
    .action(exportLedger);
}

/** The API's list, which `--json` prints, lacks these filters. */
function csvOnly(flags: string, description: string): Option {
  return new Option(flags, description).conflicts('json');
}

async function list({ status, run, limit, ...options }: ListOptions): Promise<void> {
  const moves = await withApi((api) => api.list<FundMove>('/v1/fund-moves', { status, run_id: run }, limit));
  printList(moves, options, movesView, 'No fund moves found.');
}

async function get(id: string, options: JsonOption): Promise<void> {
  printData(await withApi((api) => getMove(api, id)), options, moveView);
}

function confirm(id: string, options: JsonOption): Promise<void> {
  return withConnection((connection) => confirmMove(connection, id, options), {
    windsUp: true,
    existing: true,
  });
}

function reject(id: string, { reason, ...options }: JsonOption & { reason?: string }): Promise<void> {
  return close(path`/v1/fund-moves/${id}/reject`, { reason }, options);
}

function review(id: string, { json, ...finding }: JsonOption & ReviewInput): Promise<void> {
  return close(path`/v1/fund-moves/${id}/review`, finding, { json });
}

async function requote(id: string, options: JsonOption): Promise<void> {
  const move = await withApi((api) => api.post<FundMove>(path`/v1/fund-moves/${id}/requote`), {
    existing: true,
  });
  printData(move, options, previewView);
  if (move.status === 'pending') note(`\n${decisionHint(move)}`, 'yellow');
}

async function cancel(id: string, options: JsonOption): Promise<void> {
  const move = await withApi((api) => api.post<FundMove>(path`/v1/fund-moves/${id}/cancel`), {
    existing: true,
  });
  printData(move, options, outcomeView);
  note(`\n${cancellationHint(move)}`, 'yellow');
}

function exportLedger({ json, ...filter }: JsonOption & LedgerFilter): Promise<void> {
  return withConnection(
    async ({ api, interrupted }) => {
      if (json) {
        const moves = await api.list<FundMove>('/v1/fund-moves', filter);
        printJson(moves.toReversed());
        return;
      }
      for await (const text of api.download('/v1/fund-moves/export', filter, interrupted)) {
        if (!(await printChunk(text))) return;
      }
    },
    { existing: true },
  );
}

/** Sends a decision that ends the move at once. */
function close(route: string, body: object, options: JsonOption): Promise<void> {
  return withConnection(
    async (connection) => {
      const move = await connection.api.post<FundMove>(route, body);
      printData(move, options, outcomeView);
      await letRunGoOn(connection, move.run_id);
    },
    { existing: true },
  );
}
