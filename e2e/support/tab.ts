import { chromium, firefox, type Page } from '@playwright/test';
import { findFirefox, lightChromiumLaunch } from './browsers.js';

export const VIEWPORT = { width: 960, height: 640 };

/** The little that Playwright and WebDriver have in common, so that one test can drive every engine. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Result, Argument = undefined>(
    run: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  /** Takes the name that `KeyboardEvent.code` gives the key. */
  press(key: string): Promise<unknown>;
  paste(): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

function tabOf(page: Page, close: Tab['close']): Tab {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: page.evaluate.bind(page) as Tab['evaluate'],
    // Let go without waiting, so that a slow machine does not turn a press into a hold.
    press: (key) => Promise.all([page.keyboard.down(key), page.keyboard.up(key)]),
    paste: () => page.keyboard.press('ControlOrMeta+KeyV'),
    click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
    screenshot: () => page.screenshot(),
    close,
  };
}

export async function openChromium(zoom: number): Promise<Tab> {
  const browser = await chromium.launch(lightChromiumLaunch());
  // The headless shell does not grant this for a click, as a browser does.
  const permissions = ['clipboard-write'];
  const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: zoom, permissions });
  return tabOf(page, () => browser.close());
}

export async function openFirefox(zoom: number): Promise<Tab> {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findFirefox(),
    firefoxUserPrefs: { 'layout.css.devPixelsPerPx': `${zoom}` },
  });
  return tabOf(await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: zoom }), () => browser.close());
}
