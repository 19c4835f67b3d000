import type { Game } from './support/game';
import { expect, test } from './support/test';

const SIDE = 60;
const WALK = 'r'.repeat(48);

/** Water pipes everywhere, a leak on every fifth cell of every third row, and the robot on its source. */
function largeLevel() {
  const line = [...Array(SIDE).keys()];
  const glyphAt = (x: number, y: number) => (x === 0 && y === 0 ? '1' : x % 5 === 2 && y % 3 === 1 ? 'w' : '.');
  return {
    format: 1,
    game: 'reactor',
    map: line.map((y) => line.map((x) => glyphAt(x, y)).join('')),
    layers: { 'pipe-water': line.map(() => '+'.repeat(SIDE)) },
    legend: { 1: [{ kind: 'source', network: 'water', on: false }, 'player'], w: { kind: 'leak', network: 'water' } },
  };
}

/** Whether a cell of the eleventh row is the deep blue of a puddle beside its leak. */
async function isWet({ board }: Game, column: number) {
  const [red, , blue] = await board.evaluate((board, x) => {
    const [size, left, top] = ['--cell', '--left', '--top'].map((name) =>
      Number.parseFloat(board.style.getPropertyValue(name)),
    );
    const canvas = board.querySelector('canvas') as HTMLCanvasElement;
    const [across, down] = [left - canvas.offsetLeft + (x + 0.25) * size, top - canvas.offsetTop + 10.25 * size];
    return [...(canvas.getContext('2d')?.getImageData(across, down, 1, 1).data ?? [])];
  }, column);
  return blue - red > 110;
}

test('a large level is painted again after a pulse, along a walk and after a restart', { tag: '@long' }, async ({
  game,
}) => {
  await game.page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(largeLevel());
  await game.isPainted();
  expect(await isWet(game, 23)).toBe(false);
  await game.play('w');
  await expect.poll(() => isWet(game, 23)).toBe(true);
  await game.play(WALK);
  await expect.poll(() => isWet(game, 48)).toBe(true);
  await game.press('KeyR');
  await expect.poll(() => isWet(game, 23)).toBe(false);
});
