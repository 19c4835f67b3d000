import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { chromiumLaunch } from '../e2e/support/browsers.js';
import { Game } from '../e2e/support/game';

/** What the page notes about itself, in milliseconds. */
export interface Probe {
  /** When the board's canvas was drawn. */
  draws: number[];
  /** For each key: until the frame after it was on its way to the screen, and whether that frame drew the board. */
  responses: { ms: number; drew: boolean }[];
  /** For each key: how long the page's handlers ran, which includes whatever they saved. */
  handlers: number[];
  /** For each write to storage of any kind: how long it held up the page. */
  writes: number[];
}

// As text, because a compiled function would bring the compiler's helpers with it.
const PROBE = `
  const probe = (window.probe = { draws: [], responses: [], handlers: [], writes: [] });
  let isPainting = false;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    // A frame may paint several parts, and counts once.
    if (this.canvas.isConnected && !isPainting) {
      isPainting = true;
      queueMicrotask(() => (isPainting = false));
      probe.draws.push(performance.now());
    }
    return clearRect.apply(this, area);
  };
  window.afterNextFrame = (act) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = act;
    port2.postMessage(0);
  });
  addEventListener('keydown', ({ timeStamp }) => {
    afterNextFrame(() => probe.responses.push({ ms: performance.now() - timeStamp, drew: probe.draws.at(-1) > timeStamp }));
    const started = performance.now();
    addEventListener('keydown', () => probe.handlers.push(performance.now() - started), { once: true });
  }, true);
  for (const [{ prototype }, method] of [[Storage, 'setItem'], [IDBObjectStore, 'put']]) {
    const write = prototype[method];
    prototype[method] = function (...args) {
      const started = performance.now();
      const result = write.apply(this, args);
      probe.writes.push(performance.now() - started);
      return result;
    };
  }
  const note = (name, isThere) => {
    const observer = new MutationObserver(() => {
      if (!isThere()) return;
      observer.disconnect();
      afterNextFrame(() => (window[name] = performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['data-ready'] });
  };
  note('readyAt', () => document.querySelector('[data-ready]'));
  if (location.hash.length <= 2) note('continueAt', () => document.querySelector('.title [autofocus]')?.textContent.includes('Continue'));
`;

export const probeOf = (page: Page): Promise<Probe> => page.evaluate('window.probe');

export const resetProbe = (page: Page) =>
  page.evaluate('void Object.assign(probe, { draws: [], responses: [], handlers: [], writes: [] })');

/** The probe once it has a response to each of `count` keys, so that a slow last one is not left out. */
export async function probeAfter(page: Page, count: number): Promise<Probe> {
  await page.waitForFunction((least) => Reflect.get(window, 'probe').responses.length >= least, count, { polling: 50 });
  return probeOf(page);
}

/** The time from navigation to the first frame with a playable room, or with the title's Continue. */
export async function milestone(page: Page, name: 'readyAt' | 'continueAt'): Promise<number> {
  await page.waitForFunction((moment) => moment in window, name, { polling: 200 });
  return page.evaluate(`window.${name}`);
}

/** The times between all the browser's frames while something is done. A frame that the board has no need of counts too. */
export async function frameGapsDuring(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(`new Promise((started) => {
    const times = (window.frameTimes = []);
    const tick = (time) => {
      times.push(time);
      started();
      if (window.frameTimes === times) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  })`);
  await act();
  const times: number[] = await page.evaluate(`new Promise((resolve) => afterNextFrame(() => {
    resolve(window.frameTimes);
    window.frameTimes = undefined;
  }))`);
  return times.slice(1).map((time, index) => time - times[index]);
}

/** Reads Chromium's own figures for a page, whose processor may be slowed some times over until it is closed. */
export async function openProfiler(page: Page, slowed = 1) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowed });
  const metric = async (wanted: string) =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  return {
    busyMs: async () => 1000 * (await metric('TaskDuration')),
    heapMb: async () => (await metric('JSHeapUsedSize')) / 1e6,
    close: () => session.detach(),
  };
}

export type Screen = Pick<BrowserContextOptions, 'viewport' | 'deviceScaleFactor' | 'isMobile' | 'hasTouch'>;

/** Opens a tab, lends it, and closes it. It has nothing stored or cached, unless given a profile: a folder that it keeps. */
export type Visit = (use: (game: Game) => Promise<void>, profile?: string, screen?: Screen) => Promise<void>;

const LAUNCH = chromiumLaunch();

const visitor =
  (browser: Browser, baseURL: string): Visit =>
  async (use, profile, screen) => {
    const options = { baseURL, viewport: { width: 1280, height: 800 }, serviceWorkers: 'block', ...screen } as const;
    const context = await (profile
      ? chromium.launchPersistentContext(profile, { ...LAUNCH, ...options })
      : browser.newContext(options));
    try {
      await context.addInitScript(PROBE);
      await use(new Game(await context.newPage()));
    } finally {
      await context.close();
    }
  };

/** Serves the built site as players get it, to a Chromium with no GPU. */
export async function withSite(use: (visit: Visit) => Promise<void>) {
  const server = spawn(process.execPath, ['bin/muscleman.js', '--port', '0']);
  const browser = await chromium.launch(LAUNCH);
  try {
    const [line] = await once(server.stdout, 'data');
    await use(visitor(browser, String(line).replace(/^.*(http\S+)\s*$/, '$1')));
  } finally {
    server.kill();
    await browser.close();
  }
}
