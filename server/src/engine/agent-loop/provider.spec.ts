import { json } from 'node:stream/consumers';
import { openDesk } from '../../../test/desk.js';
import { eventually } from '../../../test/eventually.js';
import { serveOnLoopback } from '../../../test/loopback.js';

const SIGNATURE = { google: { thought_signature: 'c2lnbmVk' } };

const frame = (delta: object, finish_reason: string | null = null) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
const buy = (text: string) => ({
  tool_calls: [
    { index: 0, id: 'a', function: { name: 'buy_token', arguments: text }, extra_content: SIGNATURE },
  ],
});

/** The whole application on the Chat Completions adapter, with `answer` as the provider. */
async function deskOn(answer: (request, response) => void) {
  const url = await serveOnLoopback(async (request, response) => answer(await json(request), response));
  const variables = { OPENAI_BASE_URL: url, PURSER_MODEL: 'local', PURSER_MARKET_DATA: 'simulated' };
  return openDesk({ model: undefined, variables });
}

function stream(response, ...frames: string[]) {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).end(`${frames.join('')}data: [DONE]\n\n`);
}

describe('a run on a real adapter', () => {
  it("sends the provider's reasoning back, across a restart and a confirmation", async () => {
    const before = await deskOn(({ messages }, response) => {
      const reply = messages.find(({ role }) => role === 'assistant');
      if (!reply) {
        stream(
          response,
          frame({ reasoning_content: 'Buy it.' }),
          frame(buy('{"symbol":"ETH","usd":"100"}'), 'tool_calls'),
        );
      } else if (reply.reasoning_content === 'Buy it.' && reply.tool_calls[0].extra_content?.google) {
        stream(response, frame({ content: 'Bought.' }, 'stop'));
      } else {
        response.writeHead(400).end('{"error":{"message":"The reasoning is missing."}}');
      }
    });
    const run = await before.start();
    const desk = await before.restart();
    await desk.decide(run.fund_moves[0].id, 'confirm');

    expect(await desk.run(run.id)).toMatchObject({
      error: null,
      output: { __adhoc__: 'Bought.' },
      usage: { estimated: true },
    });
  });

  it.each(['length', 'tool_calls', null])(
    'previews nothing from arguments that were cut, finishing with %s',
    async (finish) => {
      const desk = await deskOn(({ messages }, response) =>
        stream(
          response,
          messages.length > 2
            ? frame({ content: 'Sorry.' }, 'stop')
            : frame(buy('{"symbol":"ETH","usd":"1'), finish),
        ),
      );
      expect(await desk.start()).toMatchObject({
        status: finish === 'tool_calls' ? 'completed' : 'failed',
        fund_moves: [],
      });
    },
  );

  it("fails with the provider's reason, and never falls back on the offline model", async () => {
    const desk = await deskOn((_request, response) =>
      response.writeHead(402).end('{"error":{"message":"Out of credit."}}'),
    );
    expect(await desk.start('', 'price of ETH')).toMatchObject({
      status: 'failed',
      error: { code: 'model_error', message: expect.stringContaining('Out of credit.') },
    });
  });

  it('is not finished by the offline model after a restart without the settings', async () => {
    const before = await deskOn((_request, response) =>
      stream(response, frame(buy('{"symbol":"ETH","usd":"100"}'), 'tool_calls')),
    );
    const run = await before.start();
    const desk = await before.restart({ variables: { OPENAI_BASE_URL: '', PURSER_MODEL: '' } });
    await desk.decide(run.fund_moves[0].id, 'confirm');
    expect(await desk.run(run.id)).toMatchObject({
      error: { code: 'model_not_configured' },
      funds_moved: true,
    });
  });

  it('fails on a reply that holds nothing', async () => {
    const desk = await deskOn((_request, response) => stream(response, frame({ content: '' }, 'stop')));
    expect((await desk.start()).error?.code).toBe('model_reply_empty');
  });

  it('closes the connection to the provider when it is cancelled', async () => {
    let open;
    const desk = await deskOn((_request, response) => {
      open = response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      response.write(frame({ content: 'Let me' }));
    });
    const { id } = (await desk.api.post('/v1/agents/trader/runs')).body;
    await eventually(() => open);
    await desk.api.post(`/v1/runs/${id}/cancel`);
    expect(await eventually(() => open.closed)).toBe(true);
  });
});
