import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { testSettings } from '../../../../test/boot-modules.js';
import { afterTest } from '../../../../test/cleanup.js';
import { eventually } from '../../../../test/eventually.js';
import { FakeClock } from '../../../../test/fake-clock.js';
import { serveOnLoopback } from '../../../../test/loopback.js';
import { type ModelSettings, Redactor } from '../../../platform/config/index.js';
import type { AssistantMessage, ModelMessage, ReplyOptions } from '../model.js';
import { ProviderModel } from './provider-model.js';

type Answer = (response: ServerResponse) => void;

const KEY = 'sk-not-a-real-key';
const CUT_ARGUMENTS = '{"symbol":"ETH","usd":"1';
const question: ModelMessage = { role: 'user', text: 'Price of ETH?', unprompted: false };
const tools = [{ name: 'get_price', description: 'A price.', parameters: { type: 'object' } }];

const frames = (events: unknown[]) =>
  events.map((event) => (typeof event === 'string' ? event : `data: ${JSON.stringify(event)}\n\n`)).join('');
const begin = (response: ServerResponse) => response.writeHead(200, { 'content-type': 'text/event-stream' });
const streams =
  (...events: unknown[]): Answer =>
  (response) =>
    begin(response).end(frames(events));
const stalls =
  (...events: unknown[]): Answer =>
  (response) =>
    begin(response).write(frames(events));
const breaks =
  (...events: unknown[]): Answer =>
  (response) =>
    begin(response).write(frames(events), () => response.destroy());
const fails =
  (status: number, body: unknown, headers = {}): Answer =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

const DONE = 'data: [DONE]\n\n';
const delta = (fields: object) => ({ choices: [{ delta: fields, finish_reason: null }], usage: null });
const finish = (reason: string) => ({ choices: [{ delta: {}, finish_reason: reason }] });
const call = (fields: object, name?: string, written?: unknown) =>
  delta({ tool_calls: [{ ...fields, function: { name, arguments: written } }] });
const hello = streams(delta({ content: 'Hello' }), finish('stop'), DONE);

/** The conversation as it comes back from storage, with a result for each call. */
const afterCalls = (message: AssistantMessage): ModelMessage[] => [
  question,
  JSON.parse(JSON.stringify(message)),
  ...message.toolCalls.map(({ id, name }): ModelMessage => ({
    role: 'tool',
    callId: id,
    tool: name,
    text: '{}',
  })),
];

/** Gives each answer in turn, and then the last one for ever. */
async function provider(answers: Answer[], overrides: Partial<ModelSettings> = {}) {
  const seen: { headers: IncomingHttpHeaders; body: Record<string, unknown[]>; closed: boolean }[] = [];
  const url = await serveOnLoopback(async (request, response) => {
    const entry = { headers: request.headers, body: (await json(request)) as never, closed: false };
    response.on('close', () => (entry.closed = true));
    answers[Math.min(seen.push(entry), answers.length) - 1]!(response);
  });
  const settings = testSettings({ PURSER_MODEL: 'local', OPENAI_BASE_URL: url, OPENAI_API_KEY: KEY });
  const pieces: string[] = [];
  const ask = (messages: ModelMessage[] = [question], options: Partial<ReplyOptions> = {}) =>
    new ProviderModel({ ...settings.model!, ...overrides }, new Redactor(settings), new FakeClock()).reply(
      { system: 'Be brief.', messages, tools },
      { signal: new AbortController().signal, onText: (text) => pieces.push(text), ...options },
    );
  return { ask, seen, pieces };
}

const failure = (code: string, words: string) => ({ code, message: expect.stringContaining(words) });

describe('a Chat Completions server', () => {
  const [BTC, ETH] = ['{"symbol":"BTC"}', '{"symbol":"ETH"}'];
  const whole = (first: object, second: object) => [
    call(first, 'get_price', BTC),
    call(second, 'get_price', ETH),
  ];

  it('gets the key, the tools and the configured cap on output', async () => {
    const { ask, seen } = await provider([hello], { tokenCapField: 'max_completion_tokens' });

    await ask();

    expect(seen[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
    expect(seen[0]?.body).toEqual({
      model: 'local',
      messages: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: 'Price of ETH?' },
      ],
      tools: [{ type: 'function', function: tools[0] }],
      max_completion_tokens: 16_000,
      stream: true,
      stream_options: { include_usage: true },
    });
  });

  it('needs no key, and gets nothing from the environment of the process', async () => {
    const names = ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID', 'CUSTOM_HEADERS'].map(
      (it) => `OPENAI_${it}`,
    );
    const before = process.env;
    process.env = { ...before, ...Object.fromEntries(names.map((name) => [name, 'x-stray: stray'])) };
    afterTest(() => (process.env = before));
    const { ask, seen } = await provider([hello], { apiKey: undefined });

    await ask();

    expect(JSON.stringify(seen[0]?.headers)).not.toMatch(/stray|authorization/);
  });

  it.each([
    ['both at index 0', whole({ index: 0, id: 'a' }, { index: 0, id: 'b' })],
    ['with no index', whole({ id: 'a' }, { id: 'b' })],
    ['with no id', whole({ index: 0 }, { index: 1 })],
    ['with an empty id and no index', whole({ id: '' }, { id: '' })],
    ['with one id', whole({ index: 0, id: 'a' }, { index: 1, id: 'a' })],
    [
      'with arguments as objects',
      ['BTC', 'ETH'].map((symbol) => call({ id: symbol }, 'get_price', { symbol })),
    ],
    [
      'interleaved',
      [
        call({ index: 0, id: 'a' }, 'get_price', '{"symbol":'),
        call({ index: 1, id: 'b' }, 'get_price', '{"symbol":'),
        call({ index: 0 }, undefined, '"BTC"}'),
        call({ index: 1 }, undefined, '"ETH"}'),
      ],
    ],
    [
      'in pieces that repeat the id and name, or have neither',
      [
        call({ id: 'a' }, 'get_price', '{"symbol":'),
        call({ id: 'a' }, 'get_price', '"BTC"}'),
        call({ id: 'b' }, 'get_price', '{"symbol":'),
        call({}, undefined, '"ETH"}'),
      ],
    ],
  ])('may send two calls %s', async (_, deltas) => {
    const { ask } = await provider([streams(...deltas, finish('stop'), DONE)]);

    const { toolCalls } = (await ask()).message;

    expect(toolCalls).toEqual(
      [BTC, ETH].map((text) => ({ id: expect.stringMatching(/./), name: 'get_price', arguments: text })),
    );
    expect(toolCalls[0]?.id).not.toBe(toolCalls[1]?.id);
  });

  it.each([
    ['length', [finish('length'), DONE]],
    ['content_filter', [finish('content_filter'), DONE]],
    ['error', [finish('error'), DONE]],
    ['no finish', [DONE]],
    ['no finish', ['data: {"choices":[{"del']],
  ])('has its reply thrown away when it ends with %s', async (reason, ending) => {
    const { ask } = await provider([streams(call({ id: 'a' }, 'buy_token', CUT_ARGUMENTS), ...ending)]);

    await expect(ask()).rejects.toMatchObject(failure('model_reply_cut_off', reason));
  });

  it.each([
    [CUT_ARGUMENTS, { invalid_arguments: CUT_ARGUMENTS }],
    ['', {}],
  ])(
    'has the finished arguments %j returned as written, and sent back as valid JSON',
    async (written, sent) => {
      const { ask, seen } = await provider([
        streams(call({ id: 'a' }, 'spot.buy', written), finish('tool_calls')),
        hello,
      ]);

      const { message } = await ask();
      await ask(afterCalls(message));

      expect(message.toolCalls).toEqual([{ id: 'a', name: 'spot.buy', arguments: written }]);
      expect(seen[1]?.body.messages?.slice(2)).toMatchObject([
        { tool_calls: [{ id: 'a', function: { name: 'spot_buy', arguments: JSON.stringify(sent) } }] },
        { role: 'tool', tool_call_id: 'a' },
      ]);
    },
  );

  const signed = { extra_content: { google: { thought_signature: 'c2ln' } } };
  const detail = (fields: object) => ({ type: 'reasoning.text', index: 0, ...fields });
  it.each([
    [
      [delta({ reasoning_content: 'Look ' }), delta({ reasoning_content: 'up.' })],
      { reasoning_content: 'Look up.' },
    ],
    [[delta({ reasoning_content: '' }), delta({ reasoning_content: null })], { reasoning_content: '' }],
    [[delta({ reasoning: 'Look ' }), delta({ reasoning: 'up.' })], { reasoning: 'Look up.' }],
    [
      [{ text: 'Look ' }, { text: 'up.' }, { signature: 'c2ln' }].map((it) =>
        delta({ reasoning_details: [detail(it)] }),
      ),
      { reasoning_details: [detail({ text: 'Look up.', signature: 'c2ln' })] },
    ],
    [[delta({ tool_calls: [signed] })], { tool_calls: [{ id: 'a', ...signed }] }],
  ])('gets its own fields back from a stored message (%#)', async (deltas, expected) => {
    const { ask, seen, pieces } = await provider([
      streams(call({ id: 'a' }, 'get_price', ETH), ...deltas, finish('stop')),
      hello,
    ]);

    await ask(afterCalls((await ask()).message));

    expect(seen[1]?.body.messages?.[2]).toMatchObject(expected);
    expect(pieces).toEqual(['Hello']);
  });

  it("gets no other provider's fields", async () => {
    const first = await provider([
      streams(delta({ reasoning_content: 'Hm.', content: 'Hi' }), finish('stop')),
    ]);
    const second = await provider([hello], { name: 'another' });

    await second.ask(afterCalls((await first.ask()).message));

    expect(second.seen[0]?.body.messages?.[2]).toEqual({ role: 'assistant', content: 'Hi' });
  });

  it('may send comments, put usage beside a repeated finish, and leave the socket open', async () => {
    const usage = { ...finish('stop'), usage: { prompt_tokens: 12, completion_tokens: 3 } };
    const { ask, seen } = await provider([
      stalls(': PROCESSING\n\n', delta({ content: 'Hi' }), finish('stop'), usage, DONE),
    ]);

    expect((await ask()).usage).toEqual({ inputTokens: 12, outputTokens: 3, estimated: false });
    await eventually(() => seen[0]?.closed);
  });

  it.each([streams, breaks])('has its usage estimated when none follows the finish (%#)', async (ends) => {
    const { ask } = await provider([ends(delta({ content: 'word '.repeat(100) }), finish('stop'))]);

    const { usage } = await ask();

    expect(usage.estimated).toBe(true);
    expect(usage.inputTokens).toBeGreaterThan(10);
    expect(usage.outputTokens).toBeGreaterThan(100);
  });

  it('gets results cut to fit its context', async () => {
    const { ask, seen } = await provider([hello], { contextTokens: 4000, maxOutputTokens: 1000 });
    const toolCalls = [{ id: 'a', name: 'get_price', arguments: ETH }];

    await ask([
      question,
      { role: 'assistant', text: '', toolCalls, providerState: null },
      { role: 'tool', callId: 'a', tool: 'get_price', text: JSON.stringify('x'.repeat(60_000)) },
    ]);

    expect(JSON.stringify(seen[0]?.body)).toContain('truncated');
    expect(JSON.stringify(seen[0]?.body).length).toBeLessThan(10_000);
  });
});

describe('a Responses server', () => {
  const responses = { api: 'responses' } as const;
  const reasoning = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'c2VjcmV0' };
  const buy = {
    type: 'function_call',
    id: 'fc_1',
    call_id: 'call_1',
    name: 'buy_token',
    arguments: CUT_ARGUMENTS,
  };
  const said = (part: object) => ({ type: 'message', id: 'msg_1', role: 'assistant', content: [part] });
  const done = (item: object) => ({ type: 'response.output_item.done', item });
  const completed = (response: object = {}) => ({ type: 'response.completed', response });

  it('stores nothing, and gets its reasoning back in order', async () => {
    const preamble = { ...said({ type: 'output_text', text: 'Buying.' }), phase: 'commentary' };
    const usage = { input_tokens: 20, output_tokens: 5 };
    const { ask, seen, pieces } = await provider(
      [stalls(...[reasoning, preamble, buy].map(done), completed({ usage }))],
      responses,
    );

    const reply = await ask();
    await ask(afterCalls(reply.message));

    expect(pieces[0]).toBe('Buying.');
    expect(reply.usage).toEqual({ inputTokens: 20, outputTokens: 5, estimated: false });
    expect(reply.message.toolCalls).toEqual([{ id: 'call_1', name: 'buy_token', arguments: CUT_ARGUMENTS }]);
    expect(seen[1]?.body).toEqual({
      model: 'local',
      instructions: 'Be brief.',
      input: [
        { role: 'user', content: 'Price of ETH?' },
        reasoning,
        preamble,
        { ...buy, arguments: JSON.stringify({ invalid_arguments: CUT_ARGUMENTS }) },
        { type: 'function_call_output', call_id: 'call_1', output: '{}' },
      ],
      tools: [{ type: 'function', ...tools[0], strict: false }],
      max_output_tokens: 16_000,
      store: false,
      include: ['reasoning.encrypted_content'],
      stream: true,
    });
  });

  it.each([
    [
      { type: 'response.incomplete', response: { incomplete_details: { reason: 'max_output_tokens' } } },
      failure('model_reply_cut_off', 'PURSER_MODEL_MAX_OUTPUT_TOKENS'),
    ],
    [completed({ output: [{ ...buy, status: 'incomplete' }] }), failure('model_reply_cut_off', 'incomplete')],
    [{ type: 'response.in_progress' }, failure('model_reply_cut_off', 'no finish')],
    [
      { type: 'response.failed', response: { error: { message: 'Bad prompt' } } },
      failure('model_error', 'Bad prompt'),
    ],
    [
      { type: 'error', code: 'insufficient_quota', message: 'No credit' },
      failure('model_error', 'Add credit'),
    ],
    [
      completed({ output: [said({ type: 'refusal', refusal: 'Not that.' })] }),
      failure('model_refused', 'Not that.'),
    ],
  ])('gives no reply when it ends with %j', async (ending, expected) => {
    const { ask, seen } = await provider([streams(done(buy), ending)], responses);

    await expect(ask()).rejects.toMatchObject(expected);
    expect(seen).toHaveLength(1);
  });
});

describe('a provider that fails', () => {
  const error = (message: string, code: unknown = null) => ({ error: { message, type: 'error', code } });

  it.each([
    ['a 503', fails(503, 'Loading')],
    ['a 429 with a short wait', fails(429, error('Slow down'), { 'retry-after-ms': '10' })],
    ['an overload inside the stream', streams(error('Overloaded', 502))],
    ['a dropped connection', ((response) => response.destroy()) as Answer],
    ['half a tool call', breaks(call({ id: 'a' }, 'buy_token', CUT_ARGUMENTS))],
  ])('is asked again after %s', async (_, first) => {
    const { ask } = await provider([first, hello]);

    expect((await ask()).message).toEqual({
      role: 'assistant',
      text: 'Hello',
      toolCalls: [],
      providerState: null,
    });
  });

  it.each([
    ['On fire', fails(500, error('On fire'))],
    ['Could not reach the model at http://127.0.0.1', ((response) => response.destroy()) as Answer],
  ])('is given up on after three attempts, with "%s"', async (words, answer) => {
    const { ask, seen } = await provider([answer]);

    await expect(ask()).rejects.toMatchObject(failure('model_error', words));
    expect(seen).toHaveLength(3);
  });

  it.each([
    [fails(400, error('Unknown parameter')), failure('model_error', 'Unknown parameter')],
    [
      fails(400, [error('Missing thought_signature', 400)]),
      failure('model_error', 'reason: Missing thought_signature'),
    ],
    [
      fails(400, { object: 'error', message: 'Enable tool choice' }),
      failure('model_error', 'Enable tool choice'),
    ],
    [
      fails(401, error(`Wrong key ${KEY}`)),
      failure('model_error', 'OPENAI_API_KEY. Its reason: Wrong key [redacted]'),
    ],
    [fails(402, error('Pay up')), failure('model_error', 'Add credit')],
    [fails(404, { error: 'model "local" not found' }), failure('model_error', 'model "local" not found')],
    [fails(404, 'x'.repeat(500_000)), { message: expect.stringMatching(/^.{800}…$/) }],
    [fails(429, error('Quota', 'insufficient_quota')), failure('model_error', 'Add credit')],
    [fails(429, error('Later'), { 'retry-after': '3600' }), failure('model_error', 'wait of 3600 s')],
    [
      fails(429, '', { 'retry-after': 'Mon, 01 Jun 2026 12:10:00 GMT' }),
      failure('model_error', 'wait of 600 s'),
    ],
    [
      fails(200, '<p>Welcome</p>', { 'content-type': 'text/html' }),
      failure('model_error', 'not an event stream'),
    ],
    [streams('data: nonsense\n\n'), failure('model_error', 'not JSON')],
    [streams({ choices: 'none' }), failure('model_error', 'choices')],
    [streams(call({ id: 'a' }, '', '{}'), finish('stop')), failure('model_error', 'no name')],
    [streams(delta({ refusal: 'Not that.' }), finish('stop')), failure('model_refused', 'Not that.')],
    [streams(delta({ content: 'Hel' }), error('Overloaded', 502)), failure('model_error', 'Overloaded')],
    [breaks(delta({ content: 'Hel' })), failure('model_reply_cut_off', 'broke')],
    [stalls(delta({ content: 'x'.repeat(2_000_001) })), failure('model_reply_too_large', 'characters')],
    [
      stalls(...Array.from({ length: 129 }, (_, index) => call({ index }, 'get_price', '{}'))),
      failure('model_reply_too_large', '128 tool calls'),
    ],
  ])('is not asked again where that is useless or unsafe (%#)', async (answer, expected) => {
    const { ask, seen } = await provider([answer, hello]);

    await expect(ask()).rejects.toMatchObject(expected);
    expect(seen).toHaveLength(1);
  });

  it('is hung up on when its stream never ends', async () => {
    const comment = `: ${'x'.repeat(2 ** 16)}\n\n`;
    const { ask } = await provider([stalls(comment.repeat(2 ** 10 + 1))]);

    await expect(ask()).rejects.toMatchObject(failure('model_reply_too_large', '64 MB'));
  });

  it.each([
    ['one token', stalls(delta({ content: 'Hel' }))],
    ['nothing at all', () => undefined],
  ])('times out when silence follows %s', async (_, answer) => {
    const { ask, seen } = await provider([answer], { idleTimeoutMs: 300 });

    await expect(ask()).rejects.toMatchObject(failure('model_timeout', 'sent nothing for 0.3 s'));
    await eventually(() => seen.every(({ closed }) => closed));
  });

  it.each([
    ['before it answers', () => undefined],
    ['during its reply', stalls(delta({ content: 'Hel' }))],
    ['during the wait that it asked for', fails(429, '', { 'retry-after': '60' })],
  ])("is hung up on, with the signal's reason, by an abort %s", async (_, answer) => {
    const { ask, seen } = await provider([answer]);
    const controller = new AbortController();
    const reply = ask([question], { signal: controller.signal });
    await eventually(() => seen[0]);

    controller.abort('cancelled');

    await expect(reply).rejects.toBe('cancelled');
    await eventually(() => seen[0]?.closed);
    expect(seen).toHaveLength(1);
  });
});
