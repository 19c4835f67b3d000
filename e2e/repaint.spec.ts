import type { Page } from '@playwright/test';
import type { Game } from './support/game';
import { castleRoom, FIRST, room } from './support/levels';
import { expect, test } from './support/test';

/** Stops time for the board, which then draws only when told how much has passed. */
function takeOverFrames() {
  let now = 0;
  const asked: FrameRequestCallback[] = [];
  performance.now = () => now;
  const request = requestAnimationFrame;
  const pass = (ms: number) => {
    now += ms;
    for (const draw of asked.splice(0)) draw(now);
  };
  window.requestAnimationFrame = (draw) => {
    request(() => pass(0));
    return asked.push(draw);
  };
  Object.assign(window, { pass });
}

/** Lets some frames go by, and then counts the colours that differ from a picture made from nothing. */
const errorsAfter = (page: Page, frames: number) =>
  page.evaluate((frames) => {
    const pass: (ms: number) => void = Reflect.get(window, 'pass');
    const canvas = document.querySelector('.board canvas') as HTMLCanvasElement;
    const pixels = () => canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    for (let frame = 0; frame < frames; frame++) pass(30);
    // What ends in one frame may set off something that shows in the next.
    pass(0);
    const patched = pixels();
    canvas.dispatchEvent(new Event('contextrestored'));
    pass(0);
    const whole = pixels();
    if (!whole.some(Boolean)) throw new Error('The board is blank.');
    let wrong = 0;
    for (let at = 0; at < whole.length; at++) if (patched[at] !== whole[at]) wrong++;
    return wrong;
  }, frames);

async function matchesAfter(page: Page, what: string, frames = 3) {
  expect(await errorsAfter(page, frames), `after ${what}`).toBe(0);
}

async function playAndUndo(game: Game, letters: string) {
  for (const [index, letter] of [...letters].entries()) {
    await game.play(letter);
    await matchesAfter(game.page, `move ${index + 1}`, 2 + (index % 4) * 3);
  }
  await game.shows({ moves: letters.length });
  await game.press('KeyZ', 'KeyZ');
  await matchesAfter(game.page, 'undo');
}

test.use({ viewport: { width: 640, height: 480 }, reducedMotion: 'no-preference' });
test.beforeEach(({ page }) => page.addInitScript(takeOverFrames));

test('a frame painted in part is the same as one painted whole, in the midst of a move', async ({ game }) => {
  await game.enter(FIRST.address);
  await playAndUndo(game, FIRST.solution.slice(0, -1));
  await game.open(room(['#######', '#.....#', '#..H.~#', '#.@$..#', '#....>#', '#######']));
  await playAndUndo(game, 'rgqegu');
});

test('so it is as secret doors reshape the walls', { tag: '@long' }, async ({ game }) => {
  const { solution = '' } = castleRoom('1-x');
  await game.open(castleRoom('1-x'));
  await playAndUndo(game, solution.slice(0, -1));
});

test('so it is in a room with power', { tag: '@long' }, async ({ game }) => {
  const { solution = '' } = castleRoom('10-1');
  await game.open(castleRoom('10-1'));
  await playAndUndo(game, solution.slice(0, 8));
});

test('and in a crowded room, through pans, zooms and resizes', { tag: '@long' }, async ({ game, page }) => {
  const things = (y: number) => `#${'$H~$.='.repeat(11).slice(y % 5, 58 + (y % 5))}#`;
  const rows = Array.from({ length: 40 }, (_, y) => (y === 20 ? `#${'.'.repeat(29)}@${'.'.repeat(27)}>#` : things(y)));
  await game.open(room(['#'.repeat(60), ...rows, '#'.repeat(60)]));
  await playAndUndo(game, 'r'.repeat(10));
  await page.mouse.move(320, 240);
  await page.mouse.down();
  for (const [x, y] of [
    [283, 240],
    [283, 191],
    [400, 300],
  ]) {
    await page.mouse.move(x, y);
    await matchesAfter(page, 'a pan');
  }
  await page.mouse.up();
  for (const turn of [-300, 200]) {
    const { size } = await game.pointAt([0, 0]);
    await page.mouse.wheel(0, turn);
    await expect.poll(async () => (await game.pointAt([0, 0])).size).not.toBe(size);
    // The old art is stretched until the zoom has rested.
    await page.evaluate(() => new Promise((rested) => setTimeout(rested, 200)));
    await game.play('l');
    await matchesAfter(page, 'a zoom');
  }
  await page.setViewportSize({ width: 500, height: 560 });
  await page.evaluate(() => new Promise((rested) => setTimeout(rested, 400)));
  await game.play('l');
  await matchesAfter(page, 'a resize');
});

test('a view that follows him glides after each step, and never bares its edge', async ({ game }) => {
  await game.open(room(['#'.repeat(60), `#${'.'.repeat(44)}@${'.'.repeat(12)}>#`, '#'.repeat(60)]));
  const edgeAfter = (ms: number) =>
    game.board.locator('canvas').evaluate((canvas, ms) => {
      Reflect.get(window, 'pass')(ms);
      return canvas.getBoundingClientRect().left - (canvas.parentElement?.getBoundingClientRect().left ?? 0);
    }, ms);
  await game.play('r');
  const { size } = await game.pointAt([0, 0]);
  expect(await edgeAfter(200)).toBe(-size);
  await game.play('r');
  expect([await edgeAfter(0), await edgeAfter(200)]).toEqual([0, -size]);
});
