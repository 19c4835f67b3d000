import type { Game } from './support/game';
import { GROUPS, reactorLevel } from './support/levels';
import { expect, test } from './support/test';

/** A terminal to the robot's right, on a buried line. `pipe` is the row of water pipe under the far corridor. */
const plant = (pipe: string) => ({
  format: 1,
  game: 'reactor',
  title: 'Buried',
  hidden: true,
  map: ['#######', '#@1.UR#', '#S....#', '#######'],
  layers: {
    'pipe-power': ['.......', '..++++.', '.......', '.......'],
    'pipe-water': ['.......', '.......', pipe, '.......'],
  },
  legend: { 1: 'terminal', U: { kind: 'source', network: 'power' }, S: { kind: 'source', network: 'water' } },
});

const BURIED = /line:|pressure|voltage|integrity/i;

/** Everything that can be seen of the board, and all that is said as its lower row is read. */
async function survey({ page, board, narration }: Game) {
  const picture = await board.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const words = [await page.locator('main').ariaSnapshot()];
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(`Shift+${key}`);
    words.push(await narration.innerText(), await page.locator('main').innerText());
  }
  return { picture, words: words.join('\n') };
}

test('every level is won, each leading to the next and the last to the ending', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await game.visit();
  await game.button('Reactor').click();
  await page.locator('.token.current').click();
  for (const id of GROUPS.flatMap(({ levels }) => levels)) {
    await game.shows({ level: id });
    await game.win(reactorLevel(id).solution);
    await game.leaveBy(() => game.press('Space'));
  }
  await expect(game.heading('Credits')).toBeVisible();
  await game.visit('reactor');
  await expect(page.locator('.token:not(.par)')).toHaveCount(0);
});

test('a step onto a hot floor loses, and undo takes it back', async ({ game }) => {
  await game.open({
    ...plant('.++....'),
    map: ['#######', '#@1xUR#', '#S....#', '#######'],
    legend: { ...plant('').legend, x: 'heat' },
  });
  await game.play('rr');
  await game.shows({ status: 'lost' });
  await expect(game.message).toContainText('melted');
  await game.press('KeyZ');
  await game.shows({ status: 'playing', moves: 1 });
  await game.win('drrrua');
});

test.describe('buried pipes', () => {
  test.use({ reducedMotion: 'reduce' });

  test('two levels that differ only underground look and sound the same', async ({ game }) => {
    const surveys = [];
    // The first step ends the coaching, which would differ between the two.
    await game.open(plant('.+.....'));
    await game.play('r');
    for (const pipe of ['.++....', '.+++++.']) {
      await game.open(plant(pipe));
      await game.isPainted();
      surveys.push(await survey(game));
    }
    expect(surveys[0].words).not.toMatch(BURIED);
    expect(surveys[1].words).toBe(surveys[0].words);
    expect(surveys[1].picture === surveys[0].picture, 'the pictures are the same').toBe(true);
  });

  test('a working terminal shows them, until the robot steps off', async ({ game }) => {
    await game.open(plant('.+++++.'));
    await game.play('r');
    await expect(game.button('Pulse +1')).toBeDisabled();
    expect((await survey(game)).words).not.toMatch(BURIED);
    await game.play('w');
    await expect(game.button('Pulse +1')).toBeEnabled();
    expect((await survey(game)).words).toMatch(/Water line: .*pressure \d/);
    await game.button('Pulse +1').click();
    await game.play('l');
    expect((await survey(game)).words).not.toMatch(BURIED);
  });
});
