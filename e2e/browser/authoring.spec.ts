import type { Page } from '@playwright/test';
import { publish } from '../support/scenes.js';
import { test as base, expect, seriousFaults } from './support/test.js';
import { typingModel } from './support/typing-model.js';

const test = base.extend<{ model: Awaited<ReturnType<typeof typingModel>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  model: async ({}, use) => use(await typingModel()),
  variables: ({ model }, use) => use(model.variables),
});
test.use({ timezoneId: 'Europe/Lisbon' });

const QUOTE = { id: 'quote', kind: 'tool_call', tool: 'get_price', input: { symbol: 'ETH' } };
const TELL = { id: 'tell', kind: 'send_message', channel: 'in_app', text: 'Have a look.' };
const DIP = {
  id: 'dip',
  name: 'Dip',
  steps: [
    QUOTE,
    { id: 'low', kind: 'condition', if: 'steps.quote.output.price < 3000', else: 'tell' },
    { id: 'buy', kind: 'tool_call', tool: 'buy_token', input: { symbol: 'ETH', usd: '100' }, next: null },
    TELL,
  ],
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const progress = (page: Page) => page.getByRole('status', { name: 'Progress' });
const edit = (id: string, set: object) => ({ edits: [{ op: 'update_step', id, set }] });

async function say(page: Page, field: string, text: string) {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
}

async function expectToolbar(page: Page, words: string) {
  await expect(progress(page)).toHaveText(words);
  for (const name of ['Run', 'Schedule', 'Publish']) {
    await expect(button(page, name)).toBeEnabled({ enabled: words === '' });
  }
}

test('a vague sentence gets a question, and its answer a draft that is repaired on attempt 2', async ({
  page,
  purser,
  model,
}) => {
  const saved = async () => (await purser.api.get('/v1/workflows')).body.items;
  await page.goto('/workflows');
  await expect(group(page, 'Examples')).toBeVisible();
  await page.getByRole('textbox', { name: 'What should it do?' }).fill('Check the');
  await expect(group(page, 'Examples')).toBeHidden();
  await say(page, 'What should it do?', 'Check the price of my token');
  await expect(progress(page)).toHaveText('Drafting…');
  expect(await model.reply({ question: 'Which <b>token</b>?' })).toContain('Europe/Lisbon');
  await expect(page.getByText('Which <b>token</b>?')).toBeVisible();
  expect(await saved()).toEqual([]);

  await say(page, 'Your answer', 'ETH, please');
  const first = await model.next();
  expect(first.asked).toContain('Check the price of my token');
  first.type('{"name":"Price check","steps":[{"id":"quote","kind":"tool_c');
  await expect(group(page, 'Attempt 1').locator('pre')).toHaveText('{"id":"quote","kind":"tool_c');
  first.type('all","tool":"get_prise","input":{"symbol":"ETH"}},');
  await expect(group(page, 'Step quote')).toContainText('get_prise');
  await expect(group(page, 'Attempt 1').locator('pre')).toHaveCount(0);
  first.finish(`${JSON.stringify(TELL)}]}`);

  await expect(page.getByText('Attempt 2, building…')).toBeVisible();
  await expect(group(page, 'Step quote')).toHaveCount(0);
  await page.reload();
  await expect(progress(page)).toHaveText('Retrying, attempt 2 of 3…');
  await expect(page.getByRole('article')).toContainText(['Which <b>token</b>?', 'ETH, please']);
  await page.getByText('Attempt 1 · fixed 1 issue', { exact: true }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'steps[0].tool' })).toBeVisible();
  await expect(group(page, 'Draft of attempt 1')).toContainText('get_prise');
  expect(await seriousFaults(page)).toEqual([]);
  expect(await saved()).toEqual([]);

  await page.getByRole('textbox', { name: 'Your answer' }).fill('And BTC');
  await model.reply({ name: 'Price check', steps: [QUOTE, TELL] });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Price check');
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('And BTC');
  await expect(group(page, 'Steps')).toContainText('Calls get_price with symbol ETH');
  await expect(group(page, 'Messages').getByRole('article')).toContainText([
    'Which <b>token</b>?',
    'Attempt 1 · fixed 1 issue',
  ]);
  await expect(group(page, 'Step quote')).toContainText('get_price');
  await expectToolbar(page, '');
  expect(await saved()).toMatchObject([{ status: 'draft', version: 1, steps: [QUOTE, TELL] }]);
});

test('a refine changes one field of a published workflow, shows the difference, and can be undone', async ({
  page,
  purser,
  model,
  allowInConsole,
}) => {
  allowInConsole(/status of 409/);
  await publish(purser.api, DIP);
  const stored = async () => (await purser.api.get('/v1/workflows/dip')).body;
  const before = await stored();
  await page.goto('/workflows/detail?id=dip');
  const message = page.getByRole('textbox', { name: 'Message' });

  // Another build gets in between the press and its request.
  await page.route(
    '**/refine?*',
    async (route) => {
      await purser.api.post('/v1/workflows/dip/refine?stream=false', { message: 'Think for ever' });
      await route.continue();
    },
    { times: 1 },
  );
  await say(page, 'Message', 'Buy for 250 dollars');
  await expect(message).toHaveAccessibleDescription(/\w/);
  await expect(message).toHaveValue('Buy for 250 dollars');
  await model.next();
  await button(page, 'Stop').click();
  await expect(page.getByText('Nothing was changed', { exact: true })).toBeVisible();

  await button(page, 'Send').click();
  await model.reply(edit('buy', { input: { usd: '250' } }));
  await expect(group(page, 'Steps')).toContainText('usd 250');
  await expect(message).toHaveValue('');
  await expect(group(page, 'Difference')).toHaveText('Step buy changedinput.usdBefore: 100After: 250');
  await expect(page.getByText('the workflow is a draft again')).toHaveCount(1);
  const after = await stored();
  expect(after).toMatchObject({ status: 'draft', version: 2 });
  expect(JSON.stringify(after.steps)).toBe(JSON.stringify(before.steps).replace('"100"', '"250"'));
  expect(await seriousFaults(page)).toEqual([]);

  await message.fill('Half a thought');
  await group(page, 'Steps').getByRole('button', { name: /^buy/ }).click();
  await expect(page.getByRole('region', { name: 'Step buy' })).toContainText('usd: 250');
  await page.getByRole('tab', { name: 'Chat' }).click();
  await expect(message).toHaveValue('Half a thought');
  await message.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await page.reload();
  await expect(message).toHaveValue('Half a thought');
  await expect(progress(page)).toHaveText('');

  await button(page, 'Go back to version 1').click();
  await expect(page.getByRole('dialog')).toContainText('Before: 250After: 100');
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Go back').click();
  await expect(group(page, 'Steps')).toContainText('usd 100');
  expect(await stored()).toMatchObject({ version: 3, steps: before.steps });

  await page.getByRole('tab', { name: 'History' }).click();
  await button(page, 'Version 2').click();
  await button(page, 'Go back to version 2').click();
  await button(page, 'Go back').click();
  await expect.poll(stored).toMatchObject({ version: 4, steps: after.steps });
});

test('a reload replays a build in the middle of an attempt, and three failures change nothing', async ({
  page,
  context,
  purser,
  model,
}) => {
  await purser.api.post('/v1/workflows', DIP);
  const exported = async () => (await context.request.get('/v1/workflows/dip/export')).body();
  const before = await exported();
  const otherTab = await context.newPage();
  await otherTab.goto('/workflows/detail?id=dip');
  await expectToolbar(otherTab, '');
  await page.goto('/workflows/detail?id=dip');

  await say(page, 'Message', 'Use another source');
  await expectToolbar(page, 'Drafting…');
  await expectToolbar(otherTab, 'Drafting…');
  await otherTab.close();
  await model.reply(edit('quote', { tool: 'get_prise' }));
  const second = await model.next();
  const odd = { op: 'update_step', id: 'tell', set: { channel: 'pigeon', text: { nested: [null] } } };
  second.type(`{"edits":[${JSON.stringify(odd)},{"op":"remove_st`);
  await expect(group(page, 'Step tell')).toContainText('pigeon');

  await page.reload();
  await expectToolbar(page, 'Retrying, attempt 2 of 3…');
  await expect(page.getByText('Attempt 1 · fixed 1 issue', { exact: true })).toBeVisible();
  await expect(group(page, 'Attempt 2')).toContainText('Attempt 2, building…');
  await expect(group(page, 'Step tell')).toContainText('pigeon');
  await expect(group(page, 'Attempt 2').locator('pre')).toHaveText('{"op":"remove_st');
  await expect(group(page, 'Steps')).toContainText('Sends a message to the bell');
  expect(await seriousFaults(page)).toEqual([]);

  second.finish('ep","id":"nowhere"}]}');
  await expectToolbar(page, 'Retrying, attempt 3 of 3…');
  // Saving takes too short a time to be seen, so the events are made to end there.
  const saving = 'id: 1\nevent: workflow.saving\ndata: {"attempt":3}\n\n';
  await page.route('**/v1/workflow-builds/*/events?*', (route) =>
    route.fulfill({ contentType: 'text/event-stream', body: saving }),
  );
  await page.reload();
  await expectToolbar(page, 'Saving…');
  await page.unrouteAll();
  await model.reply(edit('low', { else: 'nowhere' }));
  await expect(page.getByText('Nothing was changed', { exact: true })).toBeVisible();
  await expect(group(page, 'Messages').locator('summary')).toHaveText([
    'Attempt 1 · 1 issue',
    /^Attempt 2 · \d+ issues?$/,
    /^Attempt 3 · \d+ issues?$/,
  ]);
  await expectToolbar(page, '');
  expect((await exported()).equals(before)).toBe(true);
  expect(await seriousFaults(page)).toEqual([]);

  await button(page, 'Send again').click();
  expect(await model.reply({ question: 'Which source?' })).toContain('Use another source');
  await expect(page.getByText('Which source?')).toBeVisible();

  const { token } = (await purser.api.post('/v1/tokens', { name: 'viewer', role: 'viewer' })).body;
  await context.request.post('/auth/session', { data: { token }, headers: { Origin: purser.url } });
  await page.reload();
  await expect(page.getByText('Which source?')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  expect((await purser.api.get('/v1/workflows/dip')).body.version).toBe(1);
});
