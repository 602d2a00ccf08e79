import { readFileSync } from 'node:fs';
import { sql } from '../support/database.js';
import { expect, seriousFaults, test } from './support/test.js';

const BUY = {
  id: 'buy',
  name: 'Buy',
  steps: [{ id: 'buy', kind: 'tool_call', tool: 'buy_token', input: { symbol: 'ETH', usd: '100' } }],
};

test.use({ timezoneId: 'Asia/Tokyo' });

test('filters select entries, stay in the address, and decide what the CSV holds', async ({
  page,
  purser: { api },
  allowInConsole,
}) => {
  for (let n = 1; n <= 32; n++) await api.post('/v1/tokens', { name: `Desk ${n}`, role: 'viewer' });
  await api.post('/v1/workflows', BUY);
  const run = (await api.post('/v1/workflows/buy/runs?wait=20', {})).body;
  await page.goto('/audit');
  const entries = page.getByRole('table', { name: 'Audit entries' }).getByRole('button');
  await expect(entries).toHaveCount(30);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(entries.last()).toHaveText('session.started');
  expect(await seriousFaults(page)).toEqual([]);

  await page.getByRole('combobox', { name: 'Action' }).fill('workflow');
  await page.getByLabel('Actor').fill('admin');
  await page.getByLabel('From').fill('2020-01-01T09:00');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page).toHaveURL('/audit?action=workflow&actor=admin&from=2020-01-01T00%3A00%3A00.000Z');
  await page.reload();
  await expect(entries).toHaveText(['workflow.created']);
  await expect(page.getByLabel('From')).toHaveValue('2020-01-01T09:00');

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^Export/ }).click();
  const csv = readFileSync(await (await download).path(), 'utf8');
  const [created] = (await api.get('/v1/audit?action=workflow')).body.items;
  expect(csv.trim().split('\r\n')).toEqual([
    expect.stringMatching(/^seq,at,action,/),
    expect.stringMatching(`^${created.seq},.*,workflow.created,.*,${created.hash}$`),
  ]);

  await page.getByLabel('To', { exact: true }).fill('2020-01-02T09:00');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No entry matches these filters')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('');

  await page.goto(`/audit?run_id=${run.id}`);
  await expect(entries.last()).toHaveText('run.started');
  await entries.getByText('fund_move.pending').click();
  const entry = page.getByRole('dialog', { name: /^Audit entry/ });
  await expect(entry.getByRole('group', { name: 'Details' })).toContainText('"tool": "buy_token"');
  expect(await seriousFaults(page)).toEqual([]);
  await entry.getByRole('button', { name: 'Open the fund move' }).click();
  await expect(page.getByRole('dialog', { name: 'Fund move' })).toContainText('ETH');
  await page.keyboard.press('Escape');
  await entry.getByRole('button', { name: 'Open the run' }).click();
  await expect(page.getByRole('dialog', { name: 'Run of Buy' })).toBeVisible();

  allowInConsole(/status of 400/);
  await page.goto('/audit?from=yesterday');
  await expect(page.getByLabel('From')).toHaveAttribute('aria-invalid', 'true');
});

test('Verify finds the chain intact, then names the entry that was tampered with', async ({
  page,
  purser,
}) => {
  await purser.api.post('/v1/workflows', BUY);
  await page.goto('/audit');
  await page.getByRole('button', { name: 'Verify' }).click();
  const { head } = (await purser.api.get('/v1/audit/verify')).body;
  await expect(page.getByRole('status', { name: 'The chain is intact' })).toContainText(head);
  expect(await seriousFaults(page)).toEqual([]);

  sql(purser.home, `UPDATE audit_entries SET actor = 'null', details = 'torn' WHERE seq = 2`);
  await page.getByRole('button', { name: 'Verify' }).click();
  await expect(page.getByRole('alert', { name: 'The chain is broken' })).toContainText('Entry 2 was changed');
  await expect(page.getByText('The chain is intact')).toBeHidden();
  expect(await seriousFaults(page)).toEqual([]);

  await page.getByRole('button', { name: 'Show entry 2' }).click();
  await expect(page.getByRole('dialog', { name: 'Audit entry 2' })).toContainText(/Unreadable.*torn/s);
});
