import { eventually } from '../../server/test/eventually.js';
import { holdings } from '../support/scenes.js';
import { expect, test } from './support/test.js';

test.use({ role: null });

test('a new user goes from the printed link to a confirmed paper trade in three presses', async ({
  page,
  purser,
}) => {
  const [link] = await eventually(() => /http:\S+#code=\S+/.exec(purser.output.stdout));
  await page.goto(link);

  await page.getByRole('button', { name: 'Try a paper trade' }).click();
  await page.getByRole('button', { name: 'Start run' }).click();
  const move = page.getByRole('dialog', { name: 'Fund move' });
  await move.getByRole('button', { name: /^Confirm/ }).click();

  await expect(move.getByText('The move settled.')).toBeVisible();
  expect(Object.keys(await holdings(purser.api))).toContain('ETH');
});
