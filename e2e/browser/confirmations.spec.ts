import { sql } from '../support/database.js';
import { holdings, saveExample } from '../support/scenes.js';
import { moveDialog, proposeBuy } from './support/scenes.js';
import { expect, seriousFaults, test } from './support/test.js';

test.beforeEach(({ purser }) => saveExample(purser.api, 'paper-trader'));

test.describe('on a phone, in the dark', () => {
  test.use({ role: 'approver', viewport: { width: 390, height: 740 }, colorScheme: 'dark' });

  test('an approver sees a move arrive, reads its terms, confirms it and gets the receipt', async ({
    page,
    purser,
  }) => {
    await page.goto('/confirmations');
    await expect(page.getByText('Nothing is waiting')).toBeVisible();

    const { id, preview } = await proposeBuy(purser.api, 250);
    await page.getByRole('button', { name: 'Review' }).click();

    const dialog = moveDialog(page);
    for (const term of [
      'You pay250 USDC',
      `You receive${preview.receive.quantity} ETH`,
      `Get at least${preview.bounds.min_received.quantity} ETH`,
      'Fees0.25 USDC',
      'Value$250.00',
      'Accountpaper',
      'Paper: play money',
      'The agent Paper trader',
      'Buy $250 of ETH',
      / left/,
    ]) {
      await expect(dialog).toContainText(term);
    }
    const confirm = dialog.getByRole('button', { name: 'Confirm paper move' });
    await expect(confirm).toBeEnabled();
    await expect(confirm).toBeInViewport();
    expect(await seriousFaults(page)).toEqual([]);
    await confirm.dblclick();

    await expect(dialog).toContainText('Paid250 USDC');
    const { receipt, confirmations } = (await purser.api.get(`/v1/fund-moves/${id}`)).body;
    expect(confirmations).toMatchObject([{ by: { name: 'approver' } }]);
    expect(await holdings(purser.api)).toEqual({ USDC: '9750', ETH: receipt.received.quantity });

    for (const path of ['/', '/confirmations', '/portfolio', '/runs']) {
      await page.goto(path);
      await expect(page.getByRole('button', { name: 'Demo mode' })).toBeVisible();
      expect(await seriousFaults(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});

test('a fresh quote needs its own decision, and a rejection keeps its reason, by keyboard alone', async ({
  page,
  purser,
}) => {
  const first = await proposeBuy(purser.api, 100);
  await page.goto(`/confirmations?move=${first.id}`);
  const dialog = moveDialog(page);

  await dialog.getByRole('button', { name: 'Fresh quote' }).press('Enter');
  await expect(page).not.toHaveURL(new RegExp(first.id));
  await dialog.getByRole('button', { name: 'Reject', disabled: false }).press('Enter');
  await expect(dialog.getByLabel('Reason')).toBeFocused();
  await page.keyboard.type('Too dear');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');

  await expect(dialog).toContainText('It was rejected. Nothing was sent.');
  expect((await purser.api.get('/v1/fund-moves')).body.items).toMatchObject([
    { status: 'rejected', reason: 'Too dear' },
    { status: 'superseded' },
  ]);
  expect(await holdings(purser.api)).toEqual({ USDC: '10000' });
});

test('an open dialog follows its move: frozen, outrun by the price, expired, and in doubt', async ({
  page,
  purser,
}) => {
  const dialog = moveDialog(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await proposeBuy(purser.api, 100);
  await page.goto('/confirmations');
  await button('Review').click();
  await button('this run').click();
  await page
    .getByRole('dialog', { name: 'Run of Paper trader' })
    .getByRole('button', { name: 'Review' })
    .click();

  await purser.api.post('/v1/safety/freeze', { reason: 'Drill' });
  await expect(button('Fund moves are frozen')).toBeDisabled();
  await purser.api.post('/v1/safety/unfreeze');
  await purser.api.put('/v1/market/simulated/ETH', { price: '90000' });
  await button('Confirm paper move').click();
  await button('Review the new quote').click();
  await expect(dialog).toContainText('1 ETH = 90,000 USD');

  const [fresh] = (await purser.api.get('/v1/fund-moves?status=pending')).body.items;
  sql(purser.home, `UPDATE fund_moves SET expires_at = 0 WHERE id = ?`, fresh.id);
  expect((await purser.api.post(`/v1/fund-moves/${fresh.id}/confirm`)).status).toBe(409);
  await expect(dialog).toContainText('It expired before anybody confirmed it.');

  const { id } = await proposeBuy(purser.api, 50);
  sql(purser.home, `UPDATE fund_moves SET status = 'needs_review' WHERE id = ?`, id);
  await page.goto('/confirmations');
  await button('Review').click();
  await button('Record the outcome').click();
  await expect(dialog).toContainText('Choose what you found.');
  await dialog.getByLabel('It did not happen').check();
  await dialog.getByLabel('Note').fill('Not at the venue');
  await button('Record the outcome').click();
  await expect(dialog).toContainText('The move failed.');
  await expect(button('Review')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page.locator('#content')).toBeFocused();
  expect(await holdings(purser.api)).toEqual({ USDC: '10000' });
});

test('seven tabs share one stream: the seventh confirms, and the rest follow when the first is closed', async ({
  context,
  purser,
}) => {
  const streams = [];
  context.on('response', (response) => response.url().endsWith('/v1/changes') && streams.push(response));
  const tabs = [];
  while (tabs.length < 7) {
    const tab = await context.newPage();
    await tab.goto('/confirmations');
    await expect(tab.getByText('Nothing is waiting')).toBeVisible();
    tabs.push(tab);
  }
  await proposeBuy(purser.api, 100);

  await tabs[6].getByRole('button', { name: 'Review' }).click();
  await tabs[6].getByRole('button', { name: 'Confirm paper move' }).click();

  await expect(moveDialog(tabs[6])).toContainText('The move settled.');
  expect(streams).toHaveLength(1);
  await tabs[0].close();
  await expect.poll(() => streams.length).toBe(2);
  await proposeBuy(purser.api, 40);
  for (const tab of tabs.slice(1, 6))
    await expect(tab.getByRole('group', { name: /for 40 USDC/ })).toBeVisible();
});

test.describe('a runner', () => {
  test.use({ role: 'runner' });

  test('may decide a test move, which changes no balance, and is offered no say in any other', async ({
    page,
    purser,
  }) => {
    const [real, rehearsed] = [
      await proposeBuy(purser.api, 100),
      await proposeBuy(purser.api, 50, '&test=1'),
    ];
    const dialog = moveDialog(page);

    await page.goto(`/confirmations?move=${real.id}`);
    await expect(dialog).toContainText('It takes the role “approver” or higher');
    await expect(dialog.getByRole('button', { name: /Confirm|Reject|Fresh quote/ })).toHaveCount(0);

    await page.goto(`/confirmations?move=${rehearsed.id}`);
    await dialog.getByRole('button', { name: 'Confirm test' }).click();
    await expect(dialog).toContainText('No balance changed.');
    expect(await holdings(purser.api)).toEqual({ USDC: '10000' });
  });
});
