import type { Page } from '@playwright/test';
import { CORRIDOR } from './support/levels';
import { expect, test } from './support/test';

/** The loudest sample in the last two thirds of a second, after the master volume. */
async function listenTo(page: Page) {
  await page.waitForFunction(() => 'Howler' in window);
  const analyser = await page.evaluateHandle(() => {
    const { ctx, masterGain } = (window as unknown as typeof import('howler')).Howler;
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
