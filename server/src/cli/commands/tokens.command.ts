import { type CreatedToken, ROLES, type Token, type TokenInput } from '@purser/shared-types';
import { type Command, Option } from 'commander';
import { path } from '../connection/api.js';
import { withApi } from '../connection/connect.js';
import { table, time } from '../terminal/layout.js';
import { type JsonOption, note, printData, printList } from '../terminal/output.js';
import { dataCommand } from './options.js';

const ROLE_HELP = `
Each role may do all that the ones above it may:
  viewer    reads
  runner    starts and cancels runs, and decides test moves
  approver  decides real moves, and freezes
  admin     does the rest, unfreezing included`;

export function addTokensCommands(program: Command): void {
  const tokens = program.command('tokens').description('manage API tokens');
  dataCommand(tokens, 'list', 'list tokens, without their secrets').action(list);
  dataCommand(tokens, 'create <name>', 'create a token, and print its secret this once')
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
    .option('--person <name>', "who holds it; one person's tokens count as one approver (default: its name)")
    .addHelpText('after', ROLE_HELP)
    .action(create);
  dataCommand(tokens, 'revoke <id>', 'revoke a token').action(revoke);
}

async function list(options: JsonOption): Promise<void> {
  const tokens = await withApi((api) => api.list<Token>('/v1/tokens'));
  printList(tokens, options, tokensView, 'No tokens but the admin token.');
}

async function create(
  name: string,
  { role, person, ...options }: JsonOption & Omit<TokenInput, 'name'>,
): Promise<void> {
  const created = await withApi((api) => api.post<CreatedToken>('/v1/tokens', { name, role, person }));
  note(`Created ${created.id} (${role}). Keep the secret now: it is not shown again.`);
  printData(created, options, ({ token }) => token);
}

async function revoke(id: string, options: JsonOption): Promise<void> {
  const token = await withApi((api) => api.send<Token>('DELETE', path`/v1/tokens/${id}`));
  printData(token, options, ({ name }) => `Revoked ${id} (${name}).`);
}

function tokensView(tokens: Token[]): string {
  return table([
    ['ID', 'NAME', 'PERSON', 'ROLE', 'CREATED', 'REVOKED'],
    ...tokens.map(({ id, name, person, role, created_at, revoked_at }) => [
      id,
      name,
      person,
      role,
      time(created_at),
      revoked_at === null ? '' : time(revoked_at),
    ]),
  ]);
}
