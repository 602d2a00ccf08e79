import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { exampleWorkflow, firstRun, holdings, publish } from '../support/scenes.js';
import { expect, seriousFaults, test } from './support/test.js';

const DIP = {
  id: 'dip',
  name: 'Dip',
  steps: [
    { id: 'quote', kind: 'tool_call', tool: 'get_price', input: { symbol: 'ETH' } },
    { id: 'low', kind: 'condition', if: 'steps.quote.output.price < 1000000', else: 'tell' },
    { id: 'buy', kind: 'tool_call', tool: 'buy_token', input: { symbol: 'ETH', usd: '100' }, next: null },
    { id: 'tell', kind: 'send_message', channel: 'in_app', text: 'Too dear.' },
  ],
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const editor = (page: Page) => page.getByRole('textbox', { name: 'Definition', exact: true });
const box = (page: Page, id: string) =>
  page
    .getByRole('group', { name: 'Steps' })
    .getByRole('button')
    .filter({ has: page.getByText(id, { exact: true }) });

/** Types a line over the one of the editor that holds `old`. */
async function retype(page: Page, old: string, line: string) {
  await editor(page).locator('.cm-line', { hasText: old }).click();
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText(line);
}

test('a mistake in a starter is shown as it is typed, and once mended the workflow is saved', async ({
  page,
  purser,
}) => {
  await page.goto('/workflows');
  await expect(page.getByText('No workflows yet')).toBeVisible();
  await page.getByRole('link', { name: 'New workflow' }).click();

  const preview = page.getByRole('region', { name: 'Preview' });
  const starters = {
    'Morning brief': 'portfolio',
    Blank: 'tell',
    'Price alert': 'quote',
    'Weekly buy': 'affordable',
  };
  for (const [starter, step] of Object.entries(starters)) {
    await page.getByRole('radio', { name: starter }).click();
    await expect(preview.getByText(step, { exact: true })).toBeVisible();
    await expect(page.getByText('The validator finds no problem.')).toBeVisible();
  }

  await retype(page, 'get_price', '"tool": "get_prise",');
  await expect(page.getByRole('alert').filter({ hasText: 'steps[0].tool' })).toContainText('get_price');
  await expect(editor(page).locator('.cm-lintRange-error').first()).toContainText('tool');
  expect(await seriousFaults(page)).toEqual([]);

  await retype(page, 'get_prise', '"tool": "get_price",');
  await retype(page, '"usd"', '"usd": "25",');
  await expect(preview.getByText('usd 25')).toBeVisible();
  await expect(button(page, 'Save as draft')).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Allow autonomous fund moves' }).check();
  await button(page, 'Save as draft').click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Weekly buy');
  const saved = (await purser.api.get('/v1/workflows/weekly-buy')).body;
  expect([saved.status, saved.steps[2].input.usd]).toEqual(['draft', '25']);
});

test('a run lights the canvas, waits at its fund move, and stays on the version that it used', async ({
  page,
  purser,
}) => {
  await purser.api.post('/v1/workflows', DIP);
  await page.goto('/workflows/detail?id=dip');
  await expect(box(page, 'buy')).toContainText('Proposes a fund move');

  await button(page, 'Run').click();
  await button(page, 'Start run').click();
  await expect(box(page, 'buy')).toContainText('Waiting');
  await expect(box(page, 'low')).toContainText('Done');
  const move = page.getByRole('dialog', { name: 'Fund move' });
  await expect(page.getByRole('group', { name: 'Step buy' })).toContainText('Waiting');
  await move.getByRole('button', { name: /^Confirm/ }).click();
  await expect(move.getByText('The move settled.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(move).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Run')).toBeFocused();

  await expect(box(page, 'buy')).toContainText('Done');
  await expect(box(page, 'tell')).toContainText('Not reached');
  await expect(page.getByLabel('From low to buy if true, taken')).toHaveText('True');
  await expect(page.getByLabel('From low to tell if false', { exact: true })).toHaveText('False');
  await expect(
    page.getByRole('region', { name: 'Step buy' }).getByRole('button', { name: 'Receipt' }),
  ).toBeVisible();
  const run = await firstRun(purser.api, 'dip', 'completed');
  expect(Object.keys(await holdings(purser.api))).toContain('ETH');

  await box(page, 'Trigger').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const output = page.getByRole('region', { name: 'Step quote' }).getByRole('group', { name: 'Output' });
  await expect(output).toContainText(run.output.quote.price);
  expect(await seriousFaults(page)).toEqual([]);

  await purser.api.patch('/v1/workflows/dip', { steps: [{ id: 'quote', kind: 'wait', seconds: 60 }] });
  await expect(page.getByText('This is version 1, which this run used.')).toBeVisible();
  await expect(box(page, 'buy')).toContainText('Done');
  await button(page, 'Show version 2').click();
  await expect(box(page, 'quote')).toContainText('Waits 1 min');
  await expect(box(page, 'quote')).not.toContainText('Done');
});

test('a schedule that proposes trades needs the opt-in, and fires only once it is published', async ({
  page,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 400/);
  await purser.api.post('/v1/workflows', DIP);
  const states = async () =>
    (await purser.api.get('/v1/triggers?workflow_id=dip')).body.items.map(({ state, definition }) => [
      state,
      definition.expr,
    ]);
  await page.goto('/workflows/detail?id=dip');

  await button(page, 'Schedule').click();
  const schedule = page.getByRole('dialog', { name: 'Schedule Dip' });
  await expect(schedule).toContainText('Triggers fire only once the workflow is published.');
  await schedule.getByLabel('Starts').selectOption('On a schedule');
  await schedule.getByRole('checkbox').check();
  await schedule.getByLabel('Starts').selectOption('manual');
  await button(page, 'Save').click();
  await expect(schedule).toBeHidden();
  expect((await purser.api.get('/v1/workflows/dip')).body.allow_autonomous_fund_moves).toBe(false);

  await button(page, 'Schedule').click();
  await schedule.getByLabel('Starts').selectOption('On a schedule');
  await schedule.getByLabel('Repeat').selectOption('Every week');
  await expect(schedule).toContainText('The next times are');
  await button(page, 'Save').click();
  await expect(schedule.getByRole('checkbox')).toHaveAccessibleDescription(/"buy_token" is tier 3/);
  expect(await seriousFaults(page)).toEqual([]);
  await schedule.getByRole('checkbox').check();
  await button(page, 'Save').click();
  await expect(schedule).toBeHidden();
  expect(await states()).toEqual([['inactive', '0 9 * * 1']]);

  await button(page, 'Publish').click();
  const question = page.getByRole('dialog', { name: 'Publish Dip?' });
  await expect(question).toContainText('only on Monday');
  await expect(question).toContainText('buy: Calls buy_token with symbol ETH, usd 100');
  await question.getByRole('button', { name: /^Publish version/ }).click();
  await expect(
    page.getByRole('region', { name: 'Triggers' }).getByText('Active', { exact: true }),
  ).toBeVisible();
  expect(await states()).toEqual([['active', '0 9 * * 1']]);

  await button(page, 'Unpublish').click();
  await expect.poll(states).toEqual([['inactive', '0 9 * * 1']]);
});

test('an edited fund move makes a draft and a version, and a version that nobody saw is not published', async ({
  page,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 412/);
  await publish(purser.api, exampleWorkflow('weekly-buy'));
  const stored = async () => (await purser.api.get('/v1/workflows/weekly-buy')).body;
  await page.goto('/workflows/detail?id=weekly-buy&tab=definition');

  await retype(page, '"then"', '"then": "nowhere",');
  await expect(page.getByRole('main').getByRole('alert').first()).toContainText('steps[1].then');
  await expect(page.getByText('Must be true')).toHaveCount(0);
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Discard').click();
  await retype(page, '"usd"', '"usd": "250"');
  await button(page, 'Save').click();
  await expect(page.getByText('so the workflow is a draft again')).toBeVisible();
  expect(await stored()).toMatchObject({ status: 'draft', version: 2 });

  await button(page, 'Publish').click();
  await expect(page.getByRole('dialog')).toContainText('usd 250');
  await purser.api.patch('/v1/workflows/weekly-buy', { description: 'Changed elsewhere.' });
  await expect(page.getByText('Version 3 was saved after you opened this')).toBeVisible();
  await button(page, 'Publish version 2').click();
  await expect(page.getByText('It was not published')).toBeVisible();
  expect((await stored()).status).toBe('draft');
  await button(page, 'Cancel').click();

  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('table', { name: 'Versions' }).getByRole('row')).toContainText([
    'Saved by',
    'Description',
    'Steps',
    'Created',
  ]);
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Version 1').click();
  await expect(page.getByRole('dialog', { name: 'Version 1' })).toContainText('"usd": "100"');
});

test('a file is imported, exported, archived and restored', async ({ page, purser, allowInConsole }) => {
  allowInConsole(/status of 400/);
  const name = '<b>Dip</b>';
  const upload = (workflow: object) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'dip.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(workflow)),
    });
  await page.goto('/workflows');

  await upload({ ...DIP, steps: [] });
  await expect(page.getByRole('alert', { name: 'dip.json was not imported' })).toContainText(
    'at least one step',
  );
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await upload({ ...DIP, name, allow_autonomous_fund_moves: true, confirm_autonomous_fund_moves: true });
  await page.getByRole('checkbox', { name: 'Allow autonomous fund moves' }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

  const download = page.waitForEvent('download');
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Export' }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({ ...DIP, name });

  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Archive' }).click();
  await button(page, 'Archive').click();
  await expect(button(page, 'Restore')).toBeVisible();
  await page.goto('/workflows?view=archived');
  await button(page, 'Restore').click();
  await page.getByText('Active', { exact: true }).click();

  await expect(page.getByRole('row', { name }).getByRole('cell')).toContainText([
    name,
    'Draft',
    'By hand only',
    '4',
    'Tier 3',
    'Run',
  ]);
  expect((await purser.api.get('/v1/workflows/dip')).body.archived_at).toBeNull();
  expect(await seriousFaults(page)).toEqual([]);
});
