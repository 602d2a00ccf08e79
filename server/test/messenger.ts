import { z } from 'zod';
import { defineTool, ToolRegistry } from '../src/catalog/tools/index.js';
import type { BootedApp } from './boot-app.js';

/** Registers `send_note`, a tier-2 tool that is not safe to repeat, and gives the list of what it has sent. */
export function addMessenger(
  { app }: Pick<BootedApp, 'app'>,
  afterSending: () => Promise<void> = async () => {},
) {
  const sent: string[] = [];
  const tool = defineTool({
    name: 'send_note',
    tier: 2,
    repeatable: false,
    description: 'Sends a note.',
    parameters: z.strictObject({ text: z.string() }),
    async run({ text }) {
      sent.push(text);
      await afterSending();
      return { sent: true };
    },
  });
  app.get(ToolRegistry).register('notes', [tool]);
  return sent;
}
