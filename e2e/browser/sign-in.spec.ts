import { expect, seriousFaults, test } from './support/test.js';

test.use({ role: null });

test('a pasted token becomes a cookie that no script can read, and ends when the token is revoked', async ({
  page,
  context,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 401/);
  const { id, token } = (await purser.api.post('/v1/tokens', { name: 'reader', role: 'viewer' })).body;
  await page.goto('/portfolio');
  const field = page.getByLabel('Token', { exact: true });

  await field.fill('not the token');
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription(/not valid|unknown|revoked/i);
  expect(await seriousFaults(page)).toEqual([]);

  await field.fill(` ${token} `);
  await field.press('Enter');
  await expect(page.getByRole('heading', { name: 'Portfolio', level: 1 })).toBeVisible();
  expect(await context.cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Strict' }]);
  expect(JSON.stringify(await context.storageState())).not.toContain(token);

  await purser.api.delete(`/v1/tokens/${id}`);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test('a sign-in link leaves the address bar, and does not work again after signing out', async ({
  page,
  purser,
  allowInConsole,
}) => {
  allowInConsole(/status of 401/);
  const { path } = (await purser.api.post('/v1/sign-in-links')).body;

  await page.goto(path);
  await expect(page.getByRole('heading', { name: 'Home' })).toBeVisible();
  await expect(page).toHaveURL('/');

  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.goto(path);
  await expect(page.getByRole('alert').filter({ hasText: /link/ })).toBeVisible();
});

test.describe('a signed-in page', () => {
  test.use({ role: 'admin' });

  test('keeps unsaved work out of sight when its session ends, and has it after signing in again', async ({
    page,
    context,
    purser,
    allowInConsole,
  }) => {
    allowInConsole(/status of 401/);
    await purser.api.post('/v1/agents', { name: 'Scout', system_prompt: 'Look.' });
    await page.goto('/agents/edit?id=scout');
    await page.getByLabel('System prompt').fill('Look closer.');
    await page.getByRole('button', { name: /^Demo mode/ }).click();

    await context.request.delete('/auth/session', { headers: { Origin: purser.url } });
    await expect(page.getByText('Your session has ended.')).toBeVisible();
    await expect(page.getByLabel('System prompt')).toBeHidden();
    await page.getByLabel('Token', { exact: true }).fill(purser.token);
    await page.getByRole('button', { name: 'Sign in' }).click();

    await expect(page.getByLabel('System prompt')).toHaveValue('Look closer.');
    await purser.api.patch('/v1/agents/scout', { description: 'Theirs.' });
    await expect(page.getByText('Version 2 was saved while you were editing')).toBeVisible();
  });

  test('says when the server has gone, and catches up when it is back', async ({
    page,
    purser,
    allowInConsole,
  }) => {
    allowInConsole(/net::ERR_/);
    await page.goto('/');
    await expect(page.getByText('$10,000.00').first()).toBeVisible();
    expect(await seriousFaults(page)).toEqual([]);

    await purser.kill('SIGKILL');
    await expect(page.getByText('The server is not answering')).toBeVisible();

    const { api } = await purser.home.serve({ PURSER_PORT: new URL(purser.url).port });
    await api.post('/v1/safety/freeze', { reason: 'Drill' });
    await expect(page.getByText('Fund moves are frozen')).toBeVisible();
    await expect(page.getByText('The server is not answering')).toBeHidden();
  });
});
