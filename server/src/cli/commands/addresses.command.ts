import { type AddressBookEntry, PAPER_CHAIN, type Status } from '@purser/shared-types';
import type { Command } from 'commander';
import { path } from '../connection/api.js';
import { withApi } from '../connection/connect.js';
import { table } from '../terminal/layout.js';
import { type JsonOption, printData, printList, warn } from '../terminal/output.js';
import { dataCommand } from './options.js';

const BOOK = '/v1/safety/addresses';
const HELP = `
Transfers and withdrawals go only to these. The paper account is held to the
book only once it has an entry for the chain "${PAPER_CHAIN}".`;

export function addAddressesCommands(program: Command): void {
  const addresses = program
    .command('addresses')
    .description('manage the address book')
    .addHelpText('after', HELP);
  dataCommand(addresses, 'list', 'list the addresses that funds may be sent to').action(list);
  dataCommand(addresses, 'add <label> <address>', 'allow transfers to an address on one chain')
    .requiredOption('--chain <chain>', `where the funds arrive, such as base or ${PAPER_CHAIN}`)
    .action(add);
  dataCommand(addresses, 'remove <id>', 'remove an entry; an unsent move to it is refused').action(remove);
}

async function list(options: JsonOption): Promise<void> {
  const entries = await withApi((api) => api.list<AddressBookEntry>(BOOK));
  printList(entries, options, bookView, 'The address book is empty.');
}

function add(label: string, address: string, { chain, json }: JsonOption & { chain: string }): Promise<void> {
  return withApi(
    async (api) => {
      const { accounts } = await api.get<Status>('/v1/status');
      const entry = await api.post<AddressBookEntry>(BOOK, { label, chain, address });
      printData(entry, { json }, () => `Added ${entryView(entry)}`);
      const chains = new Set(accounts.map((account) => account.chain));
      if (!chains.has(entry.chain))
        warn(`No account sends to the chain "${entry.chain}". The chains are: ${[...chains].join(', ')}.`);
    },
    { existing: true },
  );
}

function remove(id: string, options: JsonOption): Promise<void> {
  return withApi(
    async (api) => {
      const entry = await api.send<AddressBookEntry>('DELETE', path`/v1/safety/addresses/${id}`);
      printData(entry, options, () => `Removed ${entryView(entry)}`);
      if (entry.chain !== PAPER_CHAIN) return;
      if (!(await api.list<AddressBookEntry>(BOOK)).some(({ chain }) => chain === PAPER_CHAIN))
        warn('That was the last entry for paper, so play money can now go to any address.');
    },
    { existing: true },
  );
}

function entryView({ id, label, address, chain }: AddressBookEntry): string {
  return `${id}: "${label}", ${address} on ${chain}.`;
}

function bookView(entries: AddressBookEntry[]): string {
  return table([
    ['ID', 'CHAIN', 'ADDRESS', 'LABEL'],
    ...entries.map(({ id, chain, address, label }) => [id, chain, address, label]),
  ]);
}
