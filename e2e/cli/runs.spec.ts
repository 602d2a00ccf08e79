import type { ServerResponse } from 'node:http';
import { eventually } from '../../server/test/eventually.js';
import { serveOnLoopback } from '../../server/test/loopback.js';
import { example, installation } from '../support/purser.js';

const ASK = ['agents', 'run', 'price-checker', 'What is the price of BTC?'];

/** An installation whose model answers only when the test says so. */
async function withSlowModel() {
  const calls: ServerResponse[] = [];
  const url = await serveOnLoopback((_request, response) => calls.push(response));
  const purser = installation({
    PURSER_MODEL: 'slow',
    OPENAI_BASE_URL: url,
    PURSER_MARKET_DATA: 'simulated',
  });
  await purser.run(['agents', 'import', example('price-checker')]);
  return { purser, nextCall: () => eventually(() => calls.shift()) };
}

function answer(call: ServerResponse, content: string) {
  const chunk = { choices: [{ index: 0, delta: { role: 'assistant', content }, finish_reason: 'stop' }] };
  call.writeHead(200, { 'Content-Type': 'text/event-stream' });
  call.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
}

describe('purser agents run', () => {
  it('prints only the answer on standard output, and its progress on standard error', async () => {
    const purser = installation();
    await purser.run(['agents', 'import', example('price-checker')]);

    const { code, stdout, stderr } = await purser.run(ASK);

    const [run] = JSON.parse((await purser.run(['runs', 'list', '--json'])).stdout);
    expect({ code, stdout }).toEqual({ code: 0, stdout: `${run.output.__adhoc__}\n` });
    expect(stderr).toContain('→ get_price');
  });

  it('cancels its run on Ctrl-C, while another command waits for the data folder', async () => {
    const { purser, nextCall } = await withSlowModel();
    const running = purser.launch(ASK);
    await nextCall();
    const listing = purser.launch(['runs', 'list', '--json']);
    await eventually(() => listing.output.stderr.includes('Waiting for another purser command'));

    running.child.kill('SIGINT');

    expect(await running.exited).toBe(1);
    expect(running.output).toEqual({ stdout: '', stderr: expect.stringContaining('The run was cancelled') });
    expect(await listing.exited).toBe(0);
    expect(JSON.parse(listing.output.stdout)).toMatchObject([{ status: 'cancelled' }]);
  });

  it('exits 1 with the reason when the run fails', async () => {
    const { purser, nextCall } = await withSlowModel();
    const { output, exited } = purser.launch(ASK);

    (await nextCall()).writeHead(401).end();

    expect(await exited).toBe(1);
    expect(output).toEqual({ stdout: '', stderr: expect.stringMatching(/The run failed\..*OPENAI_API_KEY/) });
  });

  it('does not wait for a run that only a server would take further', async () => {
    const { purser, nextCall } = await withSlowModel();
    const { api, kill } = await purser.serve();
    const { body: run } = await api.post('/v1/agents/price-checker/runs', { input: 'Hello' });
    await nextCall();
    await kill('SIGTERM');

    const watched = await purser.run(['runs', 'watch', run.id]);

    expect(watched).toMatchObject({ code: 1, stderr: expect.stringContaining('Start "purser serve"') });
    expect((await purser.run(['runs', 'cancel', run.id])).stdout).toBe(`Cancelled ${run.id}.\n`);
  });

  it('resumes a dropped stream after the last event, and strips control characters from the answer', async () => {
    const { purser, nextCall } = await withSlowModel();
    const server = await purser.serve();
    const resumedAfter: string[] = [];
    const proxy = await serveOnLoopback(async (request, response) => {
      const lastEventId = request.headers['last-event-id'] as string | undefined;
      const reply = await fetch(server.url + request.url, {
        method: request.method,
        headers: { Authorization: `Bearer ${server.token}`, 'Last-Event-ID': lastEventId ?? '' },
      });
      const drops = lastEventId !== undefined && resumedAfter.push(lastEventId) === 1;
      const text = await reply.text();
      response.end(drops ? text.slice(0, text.indexOf('event: workflow:completed')) : text);
    });
    const { output, exited } = purser.launch(ASK, { PURSER_URL: proxy });

    answer(await nextCall(), 'All\u001b[2J\u001b]0;title\u0007 quiet.');

    expect(await exited).toBe(0);
    expect(output.stdout).toBe('All quiet.\n');
    expect(output.stderr.match(/All quiet\./g)).toHaveLength(1);
    expect(resumedAfter).toEqual(['0', expect.stringMatching(/^[1-9]/)]);
  });
});
