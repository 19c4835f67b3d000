import { type BrowserContext, test as base, expect } from '@playwright/test';
import { Game } from './game';
import { decodeAsSilence } from './silence';

interface Fixtures {
  game: Game;
  /** Opens the game in a browser profile that shares nothing with the test's own. */
  stranger: Game;
  /** Console errors that a test causes on purpose. */
  expectedErrors: RegExp | undefined;
  /** Whether the test listens. For any other, sounds are not decoded. */
  isAudible: boolean;
  /** Fails the test on any other console error, any uncaught error and any request to another host. */
  watch(context: BrowserContext): Promise<void>;
}

export const test = base.extend<Fixtures>({
  expectedErrors: [undefined, { option: true }],
  isAudible: [false, { option: true }],
  async watch({ expectedErrors, isAudible, baseURL }, use) {
    const faults: string[] = [];
    await use(async (context) => {
      if (!isAudible) await context.addInitScript(decodeAsSilence);
      context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error' && !expectedErrors?.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (new URL(request.url()).origin !== new URL('/', baseURL).origin) faults.push(`Fetched ${request.url()}`);
      });
    });
    expect(faults, 'errors in the page').toEqual([]);
  },
  async context({ context, watch }, use) {
    await watch(context);
    await use(context);
  },
  game: ({ page }, use) => use(new Game(page)),
  async stranger({ browser, watch }, use) {
    const context = await browser.newContext();
    await watch(context);
    await use(new Game(await context.newPage()));
    await context.close();
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export { expect };
