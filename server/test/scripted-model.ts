import { Model, type ModelRequest, type ReplyOptions } from '../src/connectors/llm/index.js';

export interface Call {
  name: string;
  arguments: string;
}

/** An answer, the tool calls of one turn, or a function that gives either. */
export type Line =
  | string
  | Call[]
  | ((request: ModelRequest, options: ReplyOptions) => string | Call[] | Promise<string | Call[]>);

export function call(name: string, args: object | string = {}): Call {
  return { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) };
}

/** Says its lines in order, across all runs, and fails on a request that it has no line for. */
export class ScriptedModel extends Model {
  readonly name = 'scripted';
  readonly requests: ModelRequest[] = [];

  constructor(private readonly lines: Line[] = []) {
    super();
  }

  say(...lines: Line[]) {
    this.lines.push(...lines);
  }

  /** Drops the lines that have not been said. */
  forget() {
    this.lines.length = 0;
  }

  /** The tools that a request offered, by name. */
  offered(index = -1) {
    return this.requests
      .at(index)!
      .tools.map(({ name }) => name)
      .sort();
  }

  /** The tool results that the latest request carried. */
  get results() {
    return this.requests
      .at(-1)!
      .messages.flatMap((message) => (message.role === 'tool' ? [JSON.parse(message.text)] : []));
  }

  async reply(request: ModelRequest, options: ReplyOptions) {
    const turn = this.requests.push(request);
    const line = this.lines.shift();
    if (line === undefined) throw new Error(`The model was not expected to be called ${turn} times.`);
    const said = typeof line === 'function' ? await line(request, options) : line;
    const text = typeof said === 'string' ? said : '';
    if (text) options.onText(text);
    const toolCalls =
      typeof said === 'string' ? [] : said.map((each, index) => ({ id: `call_${turn}_${index}`, ...each }));
    return {
      message: { role: 'assistant' as const, text, toolCalls, providerState: null },
      usage: { inputTokens: 100, outputTokens: 10, estimated: false },
    };
  }
}

/** A line that says nothing until its call is aborted. */
export const hang: Line = (_request, { signal }) =>
  new Promise((_resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
  });
