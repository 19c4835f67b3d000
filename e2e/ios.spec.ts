// What Safari on iOS demands. No test runs there, so these check in Chromium that the game keeps within it.
import { COLLECTION, room } from './support/levels';
import { expect, test } from './support/test';

test('the file picker greys out no ending, and stays in the document', async ({ game, page }) => {
  await game.visit('classic');
  const opening = page.waitForEvent('filechooser');
  await game.button('Open a collection').click();
  const chooser = await opening;
  const facts = await chooser
    .element()
    .evaluate(({ accept, isConnected }: HTMLInputElement) => ({ accept, isConnected }));
  expect(facts).toEqual({ accept: '', isConnected: true });
  await chooser.setFiles({ name: 'crates.xsb', mimeType: '', buffer: Buffer.from(COLLECTION) });
  await expect(game.heading('Three Crates')).toBeVisible();
});

test.describe('on a screen of 28 million pixels', () => {
  test.use({
    viewport: { width: 2000, height: 1560 },
    deviceScaleFactor: 3,
    reducedMotion: 'reduce',
  });

  test('no canvas passes 16.7 million, and a click still finds its cell', { tag: '@long' }, async ({ game, page }) => {
    await game.visit();
    const areas = await page.evaluateHandle(() => {
      const seen = new Set<number>();
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (this: CanvasRenderingContext2D, ...parts: unknown[]) {
        seen.add(this.canvas.width * this.canvas.height);
        Reflect.apply(drawImage, this, parts);
      };
      return seen;
    });
    const drawn = () =>
      page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

    const map = Array.from({ length: 250 }, () => '.'.repeat(250));
    map[125] = `${'.'.repeat(125)}@...>`.padEnd(250, '.');
    await game.open(room(map));
    await game.click([127, 125]);
    await game.shows({ moves: 2 });
    await drawn();

    await game.visit('camp');
    await page.locator('canvas').waitFor();
    await drawn();
    const largest = await areas.evaluate((seen) => Math.max(...seen));
    expect(largest).toBeGreaterThan(16_000_000);
    expect(largest).toBeLessThanOrEqual(4096 * 4096);
  });
});
