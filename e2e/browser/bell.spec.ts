import type { Page } from '@playwright/test';
import { bell, remind } from './support/scenes.js';
import { expect, seriousFaults, test } from './support/test.js';

test('a reminder rings the bell, links to its run, and is then read and cleared', async ({
  page,
  purser,
}) => {
  await page.goto('/');
  await expect(bell(page, 0)).toBeVisible();

  await remind(purser.api, 'Pay the rent');

  await expect(page.getByRole('status').filter({ hasText: 'Pay the rent' })).toBeVisible();
  await bell(page, 1).click();
  const entry = page.getByRole('link', { name: /^Unread: .*Pay the rent/ });
  await expect(entry).toBeVisible();
  expect(await seriousFaults(page)).toEqual([]);
  await entry.click();
  await expect(page.getByRole('dialog', { name: 'Run of Pay the rent' })).toContainText('Reminder');
  await page.keyboard.press('Escape');

  await bell(page, 0).click();
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(page.getByText('No notifications')).toBeVisible();
  expect((await purser.api.get('/v1/notifications')).body).toMatchObject({ items: [], unread: 0 });
});

test('several tabs announce it once: in the page while one is visible, and through the system when none is', async ({
  context,
  purser,
}) => {
  const system: string[] = [];
  await context.exposeFunction('tellSystem', (what: string) => system.push(what));
  // Headless Chromium has no permission prompt, shows no notification and never hides a tab.
  await context.addInitScript(`
    window.Notification = class {
      static get permission() { return localStorage.permission ?? 'default'; }
      static async requestPermission() { tellSystem('asked'); return (localStorage.permission = 'granted'); }
      constructor(title) { tellSystem(title); }
    };`);
  const hide = (tab: Page) =>
    tab.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
  const tabs = [await context.newPage(), await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto('/');
    await expect(bell(tab, 0)).toBeVisible();
  }
  await bell(tabs[2], 0).click();
  await expect(tabs[2].getByText('HTTPS or localhost')).toBeVisible();
  await tabs[2].getByRole('switch', { name: 'Browser notifications' }).click();
  await expect(tabs[2].getByRole('switch')).toBeChecked();
  const messages = async (text: string) =>
    (await Promise.all(tabs.map((tab) => tab.getByRole('status').filter({ hasText: text }).count()))).filter(
      Boolean,
    );

  await remind(purser.api, 'Seen');
  await expect.poll(() => messages('Seen')).toEqual([1]);
  expect(system).toEqual(['asked']);

  for (const tab of tabs) await hide(tab);
  await remind(purser.api, 'Unseen');
  await expect.poll(() => system).toEqual(['asked', expect.stringContaining('Unseen')]);
  expect(await messages('Unseen')).toEqual([]);
});
