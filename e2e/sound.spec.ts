import type { Page } from '@playwright/test';
import { CORRIDOR } from './support/levels';
import { expect, test } from './support/test';

test.use({ isAudible: true });

type Sounding = typeof window & typeof import('howler');

/** The loudest sample in the last two thirds of a second, after the master volume. */
async function listenTo(page: Page) {
  await page.waitForFunction(() => 'Howler' in window);
  const analyser = await page.evaluateHandle(() => {
    const { ctx, masterGain } = (window as Sounding).Howler;
    return masterGain.connect(new AnalyserNode(ctx, { fftSize: 32_768 })) as AnalyserNode;
  });
  return () =>
    analyser.evaluate((node) => {
      const samples = new Float32Array(node.fftSize);
      node.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
}

test('music is heard until muted; with it turned down, a move is heard', async ({ game, page }) => {
  await game.openSettings();
  const loudness = await listenTo(page);
  await expect.poll(loudness).toBeGreaterThan(0.01);
  await page.getByLabel('Mute').check();
  await expect.poll(loudness).toBe(0);

  await page.getByLabel('Music').fill('0');
  await page.getByLabel('Mute').uncheck();
  await game.open(CORRIDOR);
  await expect.poll(loudness).toBe(0);
  await expect.poll(() => game.play('rl').then(loudness)).toBeGreaterThan(0.01);
});

const stateOf = (page: Page) => () => page.evaluate(() => (window as Sounding).Howler.ctx.state);

test('music stops in a hidden tab, and returns with it', async ({ game, page }) => {
  // A browser without a window never hides a tab.
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await game.openSettings();
  await expect.poll(await listenTo(page)).toBeGreaterThan(0.01);
  await setHidden(true);
  await expect.poll(stateOf(page)).toBe('suspended');
  const loudness = await listenTo(page);
  await setHidden(false);
  await expect.poll(loudness).toBeGreaterThan(0.01);
});

test('sound returns with the first key after an interruption', async ({ game, page }) => {
  await game.openSettings();
  await expect.poll(await listenTo(page)).toBeGreaterThan(0.01);
  // Howler itself resumes on the first key that it hears.
  await game.press('Tab');
  await page.waitForFunction(() => Reflect.get((window as Sounding).Howler, '_audioUnlocked'));
  // As on iOS after a call: the system has suspended the sound, and only a gesture may resume it.
  await page.evaluate(() => {
    const { ctx } = (window as Sounding).Howler;
    const resume = ctx.resume.bind(ctx);
    ctx.resume = () => (window.event instanceof KeyboardEvent ? resume() : Promise.reject(new Error('Interrupted')));
    return ctx.suspend();
  });
  const loudness = await listenTo(page);
  expect(await loudness()).toBe(0);
  await game.press('Tab');
  await expect.poll(loudness).toBeGreaterThan(0.01);
});
