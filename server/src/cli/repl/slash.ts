import type { ChatSession } from '@purser/shared-types';
import { type Connection, lendConnection } from '../connection/connect.js';
import { shorten } from '../terminal/clean.js';
import type { Interrupts } from '../terminal/interrupts.js';
import { fail, note, print, printList } from '../terminal/output.js';
import { sessionsView } from '../views/chat.js';
import { COMMAND_NAMES, runShared, SHARED_COMMANDS } from './commands.js';
import type { Conversation } from './conversation.js';
import { createAgent } from './create-agent.js';
import { HELP } from './help.js';
import type { Input } from './input.js';

export interface Context {
  connection: Connection;
  interrupts: Interrupts;
  conversation: Conversation;
  input: Input;
}

const LISTED_SESSIONS = 20;

export async function runSlashCommand([name = '', ...words]: string[], context: Context): Promise<void> {
  const { connection, interrupts, conversation, input } = context;
  if (name === '' || name === 'help') {
    print(HELP);
  } else if (name === 'new') {
    conversation.startAnew();
    note('A new chat.', 'dim');
  } else if (name === 'sessions') {
    const sessions = await connection.api.list<ChatSession>('/v1/chat/sessions', {}, LISTED_SESSIONS);
    printList(sessions, {}, sessionsView, 'No chats yet.');
  } else if (name === 'resume') {
    if (words[0] === undefined) fail('Name a chat: /resume ID. /sessions lists them.');
    else await conversation.resume(connection, words[0], interrupts.second);
  } else if (name === 'agents' && words.join(' ') === 'create') {
    await createAgent(connection, input);
  } else if (SHARED_COMMANDS.includes(name)) {
    await lendConnection(connection, interrupts, () => runShared(name, words));
  } else {
    await refuse(name);
  }
}

async function refuse(name: string): Promise<void> {
  const { nearest } = await import('../../platform/validation/index.js');
  fail(
    `There is no command /${shorten(name, 40)}. The nearest is /${nearest(name, COMMAND_NAMES) ?? 'help'}.`,
  );
}
