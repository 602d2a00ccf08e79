import type { Page } from '@playwright/test';
import { holdings } from '../support/scenes.js';
import { expect, seriousFaults, test } from './support/test.js';

test.use({ timezoneId: 'Europe/London' });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();

test('an agent made in the wizard proposes a trade, and confirming it changes the portfolio', async ({
  page,
  purser,
}) => {
  await page.goto('/agents');
  await page.getByRole('link', { name: 'Create an agent' }).click();
  await choose(page, 'Blank');
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'Next');

  const name = page.getByRole('textbox', { name: 'Name' });
  await expect(name).toBeEmpty();
  await press(page, 'Next');
  await expect(page.getByText('Say what the agent should do.')).toBeVisible();
  await expect(name).toBeFocused();
  await name.fill('Desk <b>trader</b>');
  await page.getByLabel('System prompt').fill('Trade only when asked.');
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await press(page, 'Next');

  await choose(page, 'Constrained');
  await press(page, 'Pick skills');
  await page.getByRole('checkbox', { name: 'purser.core' }).check();
  await page.getByRole('checkbox', { name: 'market.perps' }).check();
  await expect(page.getByText(/Every run will drop .*open_perps_position/)).toBeVisible();
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole('checkbox', { name: 'market.perps' }).uncheck();
  await press(page, 'Next');

  await choose(page, 'Can move funds');
  await expect(page.getByText('has no trading tool')).toBeVisible();
  await press(page, 'Add the skill market.spot');
  await expect(page.getByText('has no trading tool')).toBeHidden();
  await press(page, 'Create agent');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Desk <b>trader</b>');
  await press(page, 'Run');
  await page.getByRole('textbox', { name: 'Input' }).fill('Buy $100 of ETH');
  await press(page, 'Start run');
  const move = page.getByRole('dialog', { name: 'Fund move' });
  await expect(move).toBeVisible();
  expect(Object.keys(await holdings(purser.api))).toEqual(['USDC']);
  await move.getByRole('button', { name: /^Confirm/ }).click();
  await expect(move.getByText('The move settled.')).toBeVisible();

  expect(Object.keys(await holdings(purser.api))).toContain('ETH');
  await page.goto('/portfolio');
  await expect(page.getByRole('row', { name: /ETH/ }).first()).toBeVisible();
});

test('the clamp that the wizard explains is the one that the server holds', async ({
  page,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 40[09]/);
  await purser.api.post('/v1/agents', { name: 'Treasury sentinel', system_prompt: 'Watch.' });
  await page.goto('/agents/new');
  await choose(page, 'Treasury sentinel');
  await press(page, 'Next');
  await expect(page.getByRole('checkbox', { name: 'analysis.portfolio_review' })).toBeChecked();
  await press(page, 'Next');
  await expect(page.getByText('At 09:00 AM, every day (Europe/London). The next times are:')).toBeVisible();

  const clamp = page.getByRole('region', { name: 'What a run may do' });
  const tiers = clamp.getByRole('definition');
  const optIn = page.getByRole('checkbox', { name: 'Allow autonomous fund moves' });
  await choose(page, 'Can move funds');
  await expect(tiers).toHaveText([/Tier 3/, /Tier 2/]);
  await press(page, 'Create agent');
  await expect(page.getByText('This is more than its trigger allows.')).toBeVisible();
  expect(await seriousFaults(page)).toEqual([]);

  await optIn.check();
  await choose(page, 'All funds');
  await expect(tiers).toHaveText([/Tier 4/, /Tier 2/]);
  await expect(optIn).toBeHidden();
  await press(page, 'Lower to tier 3');
  await expect(optIn).not.toBeChecked();
  await optIn.check();
  await expect(tiers).toHaveText([/Tier 3/, /Tier 3/]);

  await page.getByLabel('Starts').selectOption('On an event');
  await press(page, 'Create agent');
  await expect(page.getByLabel('Event name')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Event name').fill('desk.open');
  await choose(page, 'Failures only');
  await press(page, 'Create agent');
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await expect(name).toBeFocused();
  await expect(name).toHaveAccessibleDescription(/choose another name/);
  await name.fill('Night desk');
  await press(page, 'Next');
  await press(page, 'Create agent');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Night desk');

  expect((await purser.api.get('/v1/agents/night-desk')).body).toMatchObject({
    risk_tier_max: 3,
    allow_autonomous_fund_moves: true,
    discovery_mode: 'constrained',
    triggers: [{ kind: 'event', event_name: 'desk.open' }],
    notifications: 'failures',
  });
  await purser.api.post('/v1/events', { event_name: 'desk.open' });
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('row', { name: /Event/ })).toContainText('Tier 3Tier 3');
});

test('an edit sends only what changed, and survives a conflicting one', async ({
  page,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 412/);
  const kept = { limits: { max_turns: 7 }, metadata: { desk: 'fx' }, skill_ids: ['not.installed'] };
  const event = { kind: 'event', event_name: 'desk.open' };
  const triggers = [{ kind: 'manual' }, { kind: 'cron', expr: '0 8 * * *' }, event];
  await purser.api.post('/v1/agents', { name: 'Scout', system_prompt: 'Look.', triggers, ...kept });
  await page.goto('/agents');
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('System prompt').fill('Look closer.');

  page.once('dialog', (dialog) => void dialog.dismiss());
  await page.getByRole('link', { name: 'Cancel' }).click();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.evaluate(() => history.back());
  await asked;
  await press(page, 'Next');
  await page.getByLabel('Time', { exact: true }).fill('07:30');
  await purser.api.patch('/v1/agents/scout', { description: 'Theirs.' });
  const refused = page.waitForResponse((response) => response.status() === 412);
  await press(page, 'Save');
  const request = (await refused).request();
  expect(request.headers()['if-match']).toBe('"1"');
  expect(Object.keys(request.postDataJSON())).toEqual(['system_prompt', 'triggers']);

  await expect(page.getByRole('alert', { name: /Version 2 was saved/ })).toBeFocused();
  await press(page, 'Keep my changes');
  await press(page, 'Save');
  await expect(page.getByRole('alert', { name: 'Saved, with warnings' })).toContainText('not.installed');
  expect((await purser.api.get('/v1/agents/scout')).body).toMatchObject({
    ...kept,
    version: 3,
    description: 'Theirs.',
    system_prompt: 'Look closer.',
    triggers: [{ kind: 'manual' }, { kind: 'cron', expr: '30 7 * * *' }, event],
  });
});
