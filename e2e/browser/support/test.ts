import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { cleanUp } from '../../../server/test/cleanup.js';
import { installation } from '../../support/purser.js';
import { chromiumPath, NO_CHROMIUM } from './chromium.js';

export { expect };

type Installation = ReturnType<typeof installation>;
export type Purser = Awaited<ReturnType<Installation['serve']>> & { home: Installation };

interface Fixtures {
  /** Settings for the server, on top of the offline model and the simulated market. */
  variables: Record<string, string>;
  /** Whom the browser is signed in as. */
  role: 'admin' | 'approver' | 'runner' | 'viewer' | null;
  /** A new installation of the built program, serving. */
  purser: Purser;
  /** Chromium logs every failed request as an error. A test that provokes one says so here. */
  allowInConsole: (pattern: RegExp) => void;
}

/** Every test also fails on an error in the console, and on a request to any other host. */
export const test = base.extend<Fixtures, { chromiumFound: void }>({
  chromiumFound: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (!chromiumPath && process.env.CI === 'true') throw new Error(NO_CHROMIUM);
      base.skip(!chromiumPath, NO_CHROMIUM);
      await use();
    },
    { scope: 'worker', auto: true },
  ],
  variables: [{}, { option: true }],
  role: ['admin', { option: true }],

  async purser({ variables }, use) {
    const home = installation({ PURSER_MARKET_DATA: 'simulated', ...variables });
    try {
      await use({ ...(await home.serve()), home });
    } finally {
      await cleanUp();
    }
  },

  baseURL: ({ purser }, use) => use(purser.url),

  async context({ context, purser, role }, use) {
    if (role) {
      const token =
        role === 'admin'
          ? purser.token
          : (await purser.api.post('/v1/tokens', { name: role, role })).body.token;
      const headers = { Origin: purser.url };
      await expect(await context.request.post('/auth/session', { data: { token }, headers })).toBeOK();
    }
    await use(context);
  },

  allowInConsole: [
    async ({ context, purser }, use) => {
      const allowed: RegExp[] = [];
      const faults: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(`${message.text()} ${message.location().url}`);
      });
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on('request', (request) => {
        if (new URL(request.url()).origin !== purser.url) faults.push(`Asked for ${request.url()}`);
      });

      await use((pattern) => allowed.push(pattern));
      expect(faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** What axe rates serious or critical on the page as it stands, once nothing is loading or moving. */
export async function seriousFaults(page: Page) {
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) => playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
