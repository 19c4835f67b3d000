import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium } from '../e2e/support/browsers.js';
import { Game } from '../e2e/support/game';

/** What the page notes about itself, in milliseconds. */
export interface Probe {
  /** When the board's canvas was drawn. */
  frames: number[];
  /** For each key or click: until the frame after it was on its way to the screen, and whether that frame drew the board. */
  responses: { ms: number; drew: boolean }[];
  /** Time spent writing to storage, and turning a move into what is written. */
  writes: number[];
  readyAt?: number;
}

// As text, because a compiled function would bring the compiler's helpers with it.
const PROBE = `
  const probe = (window.probe = { frames: [], responses: [], writes: [] });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas.isConnected) probe.frames.push(performance.now());
    return clearRect.apply(this, area);
  };
  const afterNextFrame = (act) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = act;
    port2.postMessage(0);
  });
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, ({ timeStamp }) => afterNextFrame(() => probe.responses.push({ ms: performance.now() - timeStamp, drew: probe.frames.at(-1) > timeStamp })));
  }
  let savingSince;
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (...bytes) {
    savingSince = performance.now();
    return decode.apply(this, bytes);
  };
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (key.includes('/attempt/') && savingSince) probe.writes.push(performance.now() - savingSince);
  };
  new MutationObserver(() => {
    if (document.querySelector('[data-ready]')) afterNextFrame(() => (probe.readyAt ??= performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ['data-ready'] });
`;

export const probeOf = (page: Page): Promise<Probe> => page.evaluate('window.probe');

export const resetProbe = (page: Page) =>
  page.evaluate('void Object.assign(probe, { frames: [], responses: [], writes: [] })');

/** Opens a tab with nothing stored or cached, lends it, and closes it. */
export type Visit = (use: (game: Game) => Promise<void>) => Promise<void>;

const visitor =
  (browser: Browser, baseURL: string): Visit =>
  async (use) => {
    const context = await browser.newContext({
      baseURL,
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    await context.addInitScript(PROBE);
    await use(new Game(await context.newPage()));
    await context.close();
  };

/** Serves the built site as players get it, to a Chromium with no GPU. */
export async function withSite(use: (visit: Visit) => Promise<void>) {
  const server = spawn(process.execPath, ['bin/muscleman.js', '--port', '0']);
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  try {
    const [line] = await once(server.stdout, 'data');
    await use(visitor(browser, String(line).replace(/^.*(http\S+)\s*$/, '$1')));
  } finally {
    server.kill();
    await browser.close();
  }
}
