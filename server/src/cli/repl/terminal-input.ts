import { type CompleterResult, createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { note } from '../terminal/output.js';
import type { History } from './history.js';
import type { Entry, Input, ReadOptions } from './input.js';
import { Keyboard } from './keyboard.js';

export type Complete = (line: string) => Promise<CompleterResult>;

export function terminalInput(history: History, complete: Complete): Input {
  const keyboard = new Keyboard();
  return {
    isTerminal: true,
    async read(prompt: string, { signal, main = false }: ReadOptions): Promise<Entry> {
      if (!main) return editLine(keyboard, { prompt, signal, history: [] });
      const entry = await editLine(keyboard, { prompt, signal, history: history.newestFirst(), complete });
      if (entry.kind === 'line') history.add(entry.text);
      return entry;
    },
    markShown: (id, signal) => keyboard.markShown(id, signal),
    clearShown: () => keyboard.clearShown(),
    onInterrupt: (listener) => void (keyboard.onInterrupt = listener),
    close: () => keyboard.close(),
  };
}

interface Editing {
  prompt: string;
  signal: AbortSignal;
  history: string[];
  complete?: Complete;
}

/** Hands `readline` the keys of one line and no more, so that the rest keep their place and their mark. */
async function editLine(keyboard: Keyboard, { prompt, signal, history, complete }: Editing): Promise<Entry> {
  const input = new PassThrough();
  let completions: CompleterResult = [[], ''];
  let shown: string | undefined;
  let entry: Entry | undefined;
  const editor = createInterface({
    input,
    output: process.stderr,
    terminal: true,
    prompt,
    history,
    historySize: history.length + 1,
    completer: () => completions,
  });
  editor
    .on('line', (text) => (entry = { kind: 'line', text, shown }))
    .on('SIGINT', () => {
      entry = { kind: 'interrupt', hadText: editor.line !== '' };
      editor.write(null, { ctrl: true, name: 'e' });
      editor.write(null, { ctrl: true, name: 'u' });
    })
    .on('SIGTSTP', () => keyboard.suspend(() => editor.prompt(true)))
    .on('close', () => (entry ??= { kind: 'end' }))
    .prompt();

  while (entry === undefined) {
    const keys = await keyboard.next(signal);
    if (keys === undefined) break;
    if (editor.line === '') shown = keys.shown;
    let { text } = keys;
    if (text === '\t') {
      // Looked up first, since `readline` would take the keys that follow before a slow answer.
      if (complete && editor.line.startsWith('/'))
        completions = await complete(editor.line.slice(0, editor.cursor));
      else text = ' ';
    }
    input.emit('data', text);
  }
  editor.close();
  const ended: Entry = entry ?? { kind: 'end' };
  if (ended.kind !== 'line') note('');
  return ended;
}
