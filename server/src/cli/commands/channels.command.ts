import type { ChannelSummary, Delivery } from '@purser/shared-types';
import type { Command } from 'commander';
import { path } from '../connection/api.js';
import { withApi } from '../connection/connect.js';
import { table } from '../terminal/layout.js';
import { fail, type JsonOption, print, printData, printJson } from '../terminal/output.js';
import { dataCommand } from './options.js';

export function addChannelsCommands(program: Command): void {
  const channels = program.command('channels').description('inspect and test message channels');
  dataCommand(channels, 'list', 'list the outside channels, and what each still needs').action(list);
  dataCommand(channels, 'test <id>', 'send a test message; exits 1 unless it is delivered').action(test);
}

async function list(options: JsonOption): Promise<void> {
  printData(await withApi((api) => api.list<ChannelSummary>('/v1/channels')), options, channelsView);
}

async function test(id: string, { json }: JsonOption): Promise<void> {
  const delivery = await withApi((api) => api.post<Delivery>(path`/v1/channels/${id}/test`));
  if (json) printJson(delivery);
  if (delivery.status !== 'delivered') {
    fail(`The message may not have arrived: look for it on ${id}. ${delivery.reason ?? ''}`.trim());
  } else if (!json) {
    print(`Delivered a test message to ${id}.`);
  }
}

function channelsView(channels: ChannelSummary[]): string {
  return table([
    ['ID', 'CONFIGURED', 'NEEDS'],
    ...channels.map(({ id, configured, missing_variables }) => [
      id,
      configured ? 'yes' : 'no',
      missing_variables.join(', '),
    ]),
  ]);
}
