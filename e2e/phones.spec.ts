import { slide } from './support/devices';
import { room } from './support/levels';
import { findCutOff } from './support/overflow';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

const WIDE = room(['###############', '#@...........>#', '#R............#', '###############'], {
  title: 'A Very Long Note in the Letterbox',
  legend: { R: { kind: 'robot' } },
});

test('nothing is cut off upright or on its side, with text at 130%', async ({ game, page }) => {
  for (const open of [() => game.open(WIDE), () => game.enter('reactor/6-4')]) {
    await open();
    await game.setTextSize(21);
    for (const [width, height] of [
      [360, 640],
      [740, 290],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(findCutOff)).toEqual([]);
    }
  }
});

test('the map’s title and tools fit with text at 130%, and turning keeps his room in view', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.visit('map');
  await game.setTextSize(21);
  await expect(game.button('Whole castle')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(findCutOff)).not.toContain('The castle');
  await page.setViewportSize({ width: 740, height: 290 });
  await expect(game.room('1-1')).toBeInViewport({ ratio: 0.9 });
});

test('a wide room is zoomed in, and the pinch is coached until it is used', async ({ game, page }) => {
  await game.open(WIDE);
  await game.tap([2, 1]);
  for (const name of ['Robot', 'Strongman']) await game.button(name).tap();
  await expect(game.message).toContainText('pinch');
  const { y, size } = await game.pointAt([2, 1]);
  expect(size).toBe(32);
  const fingers = (...across: number[]) => across.map((x) => ({ x, y }));
  await slide(page, fingers(60, 300), fingers(150, 210));
  await expect(game.message).not.toContainText('pinch');
  expect((await game.pointAt([2, 1])).size).toBe(24);
});
