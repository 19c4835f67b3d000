import { connectGamepad } from './support/devices';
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

const pictureOf = ({ board }: Game) =>
  board.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Everything that can be seen of the board, and all that is said as its lower row is read. */
async function survey(game: Game) {
  const { page, narration } = game;
  const picture = await pictureOf(game);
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
  await game.visit('reactor');
  await page.locator('.token.current').click();
  for (const id of GROUPS.flatMap(({ levels }) => levels)) {
    await game.shows({ level: id });
    await game.win(reactorLevel(id).solution);
    await game.goOnward();
    if (id === GROUPS[2].levels.at(-1)) await game.enter(`reactor/${GROUPS[3].levels[0]}`);
  }
  await expect(game.heading('Credits')).toBeVisible();
  await game.visit('reactor');
  await expect(page.locator('.token:not(.par)')).toHaveCount(0);
});

test('a step onto a hot floor loses, says why even after a reload, and undo takes it back', async ({ game }) => {
  const level = {
    ...plant('.++....'),
    map: ['#######', '#@1xUR#', '#S....#', '#######'],
    legend: { ...plant('').legend, x: 'heat' },
  };
  await game.offer(level, 'hot.json');
  await game.board.waitFor();
  await game.play('rr');
  await game.shows({ status: 'lost' });
  await expect(game.message).toContainText('melted');
  await game.reload();
  await expect(game.message).toContainText('melted');
  const colourOf = (name: string) => game.button(name).evaluate((button) => getComputedStyle(button).backgroundColor);
  expect(await colourOf('Undo')).not.toBe(await colourOf('Restart'));
  await game.press('KeyZ');
  await game.shows({ status: 'playing', moves: 1 });
  await game.win('drrrua');
});

/** Waits for the board to look as it did, or to look otherwise. */
const looksLike = (game: Game, picture: string, isAlike = true) =>
  expect.poll(async () => (await pictureOf(game)) === picture).toBe(isAlike);

test.describe('reading the reactor', () => {
  test.use({ reducedMotion: 'reduce' });

  test('an action is pointed at, and its pulse stepped through, without a move', async ({ game, page }) => {
    await game.open(reactorLevel('0-1'));
    await game.play('urrr');
    await game.isPainted();
    const plain = await pictureOf(game);
    await game.press('KeyE');
    await expect(game.message).toContainText('acts on this valve');
    await looksLike(game, plain, false);
    await game.press('Space', 'KeyX');
    const inspector = page.locator('[data-inspector]');
    await expect(inspector).toHaveText('1 of 4 The valve opened.');
    await game.press('ArrowRight');
    await expect(page.locator('[data-tool]')).toContainText('2 of 4. The water consumer began producing. Column 8');
    await game.press('Escape');
    await expect(inspector).toContainText('Water valve: open');
    await game.shows({ moves: 5 });
  });

  test('a terminal that is on offers chalk, which outlasts undo and a reload', { tag: '@long' }, async ({
    game,
    page,
  }) => {
    await game.offer(plant('.+++++.'), 'buried.json');
    await game.board.waitFor();
    await game.isPainted();
    const bare = await pictureOf(game);
    await game.play('rw');
    await expect(game.button('Use terminal')).toHaveCount(0);
    const pad = await connectGamepad(page);
    await pad('g', 'd', 'e', 'g');
    await expect(page.locator('[data-inspector]')).toContainText('Your chalk: ring');
    await pad('undo', 'x');
    await expect(page.locator('[data-inspector]')).toContainText('The terminal was switched on');
    await pad('undo');
    await game.shows({ moves: 2 });
    await game.press('KeyZ', 'KeyZ');
    await game.reload();
    await game.isPainted();
    await looksLike(game, bare, false);
    await game.play('rww');
    await game.button('Rub out').click();
    await game.click([2, 2]);
    await game.press('KeyR');
    await game.reload();
    await looksLike(game, bare);
  });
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
