import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { findFirefox, findWebKit } from './browsers.js';
import { openChromium, openFirefox, type Tab } from './tab';
import { Tourist } from './tourist';
import { openWebKit } from './webkit';

const ENGINES = {
  Chromium: { open: openChromium, isInstalled: true },
  Firefox: { open: openFirefox, isInstalled: Boolean(findFirefox()) },
  WebKit: { open: openWebKit, isInstalled: Boolean(findWebKit()) },
};

export type Engine = keyof typeof ENGINES;

/** `start` opens the game in a new profile of an engine, or skips the test if that engine is not installed. */
export const test = base.extend<{ start(engine: Engine, zoom?: number): Promise<Tourist> }>({
  async start({ baseURL }, use, testInfo) {
    const tabs = new Map<Engine, Tab>();
    await use(async (engine, zoom = 1) => {
      const { open, isInstalled } = ENGINES[engine];
      testInfo.skip(!isInstalled, `${engine} is not installed`);
      const tab = await open(zoom);
      tabs.set(engine, tab);
      await tab.goto(baseURL as string);
      const tourist = new Tourist(tab);
      await tourist.arrive('main.title');
      return tourist;
    });
    const leave = async ([engine, tab]: [Engine, Tab]) => {
      try {
        if (testInfo.status === 'failed') await writeFile(testInfo.outputPath(`${engine}.png`), await tab.screenshot());
      } finally {
        await tab.close();
      }
    };
    await Promise.all([...tabs].map(leave));
  },
});

export { expect };
