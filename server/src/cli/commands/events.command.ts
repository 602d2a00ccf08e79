import type { PublishedEvent } from '@purser/shared-types';
import type { Command } from 'commander';
import { withConnection } from '../connection/connect.js';
import { fail, type JsonOption, printData, warn } from '../terminal/output.js';
import { eventView, NO_SERVER_WARNING } from '../views/triggers.js';
import { dataCommand } from './options.js';
import { parseObject } from './parse-object.js';

const HELP = `
The payload is a JSON object, which a workflow reads as "trigger".

Example:
  purser events publish deposit.received '{"symbol":"ETH"}'`;

export function addEventsCommands(program: Command): void {
  const events = program.command('events').description('publish events');
  dataCommand(events, 'publish <name> [payload]', 'give an event to the triggers that listen for it')
    .addHelpText('after', HELP)
    .action(publish);
}

async function publish(
  name: string,
  text: string | undefined,
  options: JsonOption,
  command: Command,
): Promise<void> {
  const payload = await parseObject(command, 'payload', text);
  await withConnection(async ({ api, idle }) => {
    const event = await api.post<PublishedEvent>('/v1/events', { event_name: name, payload });
    printData(event, options, eventView);
    const isKept = event.deliveries.some(({ outcome }) => outcome === 'queued');
    if (idle) warn(NO_SERVER_WARNING + (isKept ? ' The event is kept until then.' : ''));
    for (const { trigger_id, outcome, reason } of event.deliveries) {
      if (outcome === 'dropped') fail(`${trigger_id} dropped the event. ${reason ?? ''}`.trim());
    }
  });
}
