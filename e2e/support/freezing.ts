import { chromium, type Page } from '@playwright/test';
import { lightChromiumLaunch } from './browsers.js';
import { freePort } from './free-port';

/**
 * Runs a test in a tab that can be frozen, as a phone freezes one in the background. Playwright makes its own tabs act
 * as if they had the focus, and Chromium then ignores the order; so this one is reached without Playwright's defaults.
 */
export async function withFreezableTab(run: (page: Page, freezeAndResume: () => Promise<void>) => Promise<void>) {
  const port = await freePort();
  const { executablePath, args } = lightChromiumLaunch();
  const browser = await chromium.launch({ executablePath, args: [...args, `--remote-debugging-port=${port}`] });
  try {
    const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true })).contexts();
    const page = await context.newPage();
    const tab = await context.newCDPSession(page);
    await run(page, async () => {
      await tab.send('Page.setWebLifecycleState', { state: 'frozen' });
      await tab.send('Page.setWebLifecycleState', { state: 'active' });
      // Freezing hides the tab, and resuming does not show it again.
      await tab.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    });
  } finally {
    await browser.close();
  }
}
