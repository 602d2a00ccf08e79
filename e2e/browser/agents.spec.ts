import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { example } from '../support/purser.js';
import { saveExample } from '../support/scenes.js';
import { expect, seriousFaults, test } from './support/test.js';

async function importFile(page: Page, name: string, text: string, encoding?: BufferEncoding) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import' }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text, encoding) });
}

test('a file is imported as Windows saves it, a broken one is explained, and an export comes back in', async ({
  page,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 40[09]/);
  const agent = {
    name: 'Café desk',
    system_prompt: 'Trade.',
    risk_tier_max: 3,
    skill_ids: ['not.installed'],
  };
  const dialog = page.getByRole('dialog');
  await page.goto('/agents');

  await importFile(page, 'cut.json', '{"name": "Cut",');
  await expect(dialog.getByRole('alert')).toContainText(/cut\.json was not imported.*JSON/);
  await page.keyboard.press('Escape');
  await importFile(page, 'typo.json', JSON.stringify({ ...agent, risk_tier_max: 9 }));
  await expect(dialog.getByRole('alert')).toContainText(/typo\.json was not imported.*risk_tier_max/);
  await page.keyboard.press('Escape');
  await importFile(page, 'desk.json', `\uFEFF${JSON.stringify(agent, null, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Café desk');
  await expect(page.getByRole('alert', { name: 'Saved, with warnings' })).toContainText('not.installed');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const download = await downloading;
  const exported = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(download.suggestedFilename()).toBe('cafe-desk.json');
  expect(exported).toEqual((await purser.api.get('/v1/agents/cafe-desk/export')).body);

  await page.goto('/agents');
  const optedIn = { ...exported, allow_autonomous_fund_moves: true, confirm_autonomous_fund_moves: true };
  await importFile(page, 'again.json', `\uFEFF${JSON.stringify(optedIn)}`, 'utf16le');
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
  await dialog.getByRole('checkbox', { name: 'Allow autonomous fund moves' }).check();
  await dialog.getByRole('button', { name: 'Import' }).click();
  await dialog.getByRole('button', { name: 'Replace' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Café desk');
  expect((await purser.api.get('/v1/agents/cafe-desk')).body).toMatchObject({
    version: 2,
    allow_autonomous_fund_moves: true,
  });
});

test('an agent is archived and restored, but one from a file is read-only', async ({ page, purser }) => {
  const file = join(purser.home.dataDir, 'agents', 'price-checker.json');
  writeFileSync(file, readFileSync(example('price-checker')));
  await purser.api.post('/v1/agents/sync');
  await saveExample(purser.api, 'paper-trader');
  const archivedAt = async () => (await purser.api.get('/v1/agents/paper-trader')).body.archived_at;
  const trader = page.getByRole('article', { name: 'Paper trader' });
  const checker = page.getByRole('article', { name: 'Price checker' });
  await page.goto('/agents');
  await expect(trader).toContainText(/Tier 3.*Free discovery.*By hand only/);
  expect(await seriousFaults(page)).toEqual([]);

  await trader.getByRole('button', { name: 'Archive' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Archive' }).click();
  await expect(trader).toBeHidden();
  expect(await archivedAt()).not.toBeNull();
  await page.getByRole('radiogroup', { name: 'Show' }).getByText('Archived').click();
  await trader.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('No archived agents')).toBeVisible();
  expect(await archivedAt()).toBeNull();

  await page.getByRole('radiogroup', { name: 'Show' }).getByText('Active').click();
  await expect(checker).toContainText('From the file price-checker.json');
  await expect(checker.getByRole('link', { name: 'Edit' })).toHaveCount(0);
  await expect(checker.getByRole('button', { name: 'Archive' })).toHaveCount(0);
  await checker.getByRole('link', { name: 'Price checker' }).click();
  await page.getByRole('tab', { name: 'Definition' }).click();
  await expect(page.getByRole('note').filter({ hasText: file })).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Definition' })).toHaveAttribute('aria-readonly', 'true');
  await expect(page.getByRole('button', { name: 'Save' })).toHaveCount(0);
});

test('the detail page shows what a run dropped, and its JSON is edited past a refusal and a conflict', async ({
  page,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 400/);
  await purser.api.post('/v1/agents', {
    name: 'Scout',
    system_prompt: 'Look.',
    skill_ids: ['market.spot', 'not.installed'],
  });
  await purser.api.post('/v1/agents/scout/runs?wait=20', { input: 'Price of BTC' });
  const stored = (await purser.api.get('/v1/agents/scout/export')).body;
  await page.goto('/agents/detail?id=scout');
  await expect(page.getByRole('region', { name: 'Skills and tools' })).toContainText(
    /Above its ceiling.*buy_token/,
  );
  expect(await seriousFaults(page)).toEqual([]);

  await page.getByRole('tab', { name: 'Definition' }).click();
  const editor = page.getByRole('textbox', { name: 'Definition' });
  const write = async (fields: object) => {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(JSON.stringify({ ...stored, ...fields }, null, 2));
  };
  await write({ risk_tier_max: 9 });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText('risk_tier_max');
  await write({ risk_tier_max: 2 });
  await page.getByRole('tab', { name: 'Overview' }).click();
  await expect(editor).toBeHidden();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Edit' }).click();
  await asked;
  await page.getByRole('tab', { name: 'Definition' }).click();
  await expect(editor).toContainText('"risk_tier_max": 2');
  await purser.api.patch('/v1/agents/scout', { description: 'Theirs.' });
  await expect(page.getByRole('alert', { name: /Version 2 was saved/ })).toContainText('Theirs.');
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Save over version 2' }).click();
  await expect(page.getByText('Version 3', { exact: true })).toBeVisible();
  expect((await purser.api.get('/v1/agents/scout')).body).toMatchObject({
    risk_tier_max: 2,
    description: 'Theirs.',
  });

  await page.getByRole('tab', { name: 'History' }).click();
  const row = page.getByRole('row', { name: /By hand/ });
  await expect(row).toContainText(/Tier 1.*Tier 1.*not\.installed.*buy_token/);
  expect(await seriousFaults(page)).toEqual([]);
  await row.getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText('Price of BTC');
});
