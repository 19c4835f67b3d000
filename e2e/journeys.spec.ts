import { swipe } from './support/devices';
import type { Game } from './support/game';
import { follow, JOURNEYS, type Journey, journeyBy, solveEveryRoom } from './support/journeys';
import { FIRST, SECOND } from './support/levels';
import { expect, PHONE, test } from './support/test';

test.use({ viewport: { width: 640, height: 480 }, reducedMotion: 'reduce' });

async function hasFound(game: Game, { title }: Journey) {
  const banner = game.page.getByRole('complementary', { name: 'Treasure' });
  await expect(banner).toContainText(`${title}1 of ${JOURNEYS.length} found`);
}

/** Reloads, undoes back across the stairs, reloads there, and redoes. */
const backAndForth =
  (game: Game, undo: () => Promise<unknown>, redo: () => Promise<unknown>) =>
  async ({ level, moves }: { level: string; moves: number }) => {
    const arrivedIn = (await game.board.getAttribute('data-level')) ?? '';
    await game.reload();
    await game.leaveBy(undo);
    await game.reload();
    await game.shows({ level, moves: moves - 1 });
    await game.leaveBy(redo);
    await game.shows({ level: arrivedIn, moves: 0 });
  };

const byKeys = (game: Game) => ({
  afterStairs: backAndForth(
    game,
    () => game.press('KeyZ'),
    () => game.press('KeyY'),
  ),
});

test('a journey by rope is won, with a reload and an undo at each of its stairs', { tag: '@long' }, async ({
  game,
}) => {
  const journey = journeyBy('rope');
  await solveEveryRoom(game);
  await follow(game, journey.solution, byKeys(game));
  await hasFound(game, journey);

  await game.leaveBy(() => game.press('KeyZ'));
  await game.board.waitFor();
  await game.play(journey.solution.at(-1));
  await expect(game.board, 'undo has not put the treasure back').toHaveAttribute('data-events', /^(?!.*found).*moved/);
});

test('so is one by hole; Reset empties its landing, and the menu plays the drop again', { tag: '@long' }, async ({
  game,
}) => {
  const journey = journeyBy('hole');
  await solveEveryRoom(game);
  await follow(game, journey.solution, byKeys(game));
  await hasFound(game, journey);

  await game.button('Menu').click();
  await game.leaveBy(() => game.button(/^Reset/).click());
  await game.enter(`castle/${/\[(.*?)\]/.exec(journey.solution)?.[1]}`);
  await game.button('Menu').click();
  await expect(game.button(/^(Drop|Leave) /).first()).toBeVisible();
  await expect(game.button(/^Reset/)).toHaveCount(0);
  await game.leaveBy(() => game.button(/^Drop /).click());
  await game.button('Menu').click();
  await expect(game.button(/^Reset/)).toBeVisible();
});

test.describe('by touch', () => {
  test.use(PHONE);
  const BUTTONS: Record<string, RegExp> = { g: /^(Grab|Let go)$/, q: /^(Swing|Turn) left$/, e: /^(Swing|Turn) right$/ };

  test('a journey by ramp is won, with a reload and an undo at each of its stairs', { tag: '@long' }, async ({
    game,
    page,
  }) => {
    const journey = journeyBy('ramp');
    const tap = (name: string | RegExp) => game.button(name).tap({ force: true });
    await solveEveryRoom(game);
    await follow(game, journey.solution, {
      move: (letter) => (BUTTONS[letter] ? tap(BUTTONS[letter]) : swipe(page, letter)),
      afterStairs: backAndForth(
        game,
        () => tap('Undo'),
        () => tap('Redo'),
      ),
    });
    await hasFound(game, journey);
  });
});

test('a journey is won on hints alone: the nudge, the room that matters, and then that room’s own', {
  tag: '@long',
}, async ({ game, page }) => {
  const journey = journeyBy('rope');
  await solveEveryRoom(game);
  await game.visit('map');
  await game.button(/^Treasures/).click();
  await game.button(`Ask about ${journey.title}`).click();
  await expect(page.getByText(journey.nudge)).toBeVisible();
  await game.button('Which room matters?').click();
  await game.leaveBy(() => game.button('Go there').click());

  const banner = page.getByRole('complementary', { name: 'Treasure' });
  while (!(await banner.isVisible())) {
    await game.board.waitFor();
    await game.press('KeyH');
    await expect(game.message).toContainText(/matters next|Next:/);
    if (await game.button(/^Go there/).isVisible()) {
      await game.leaveBy(() => game.press('KeyH'));
      continue;
    }
    await follow(game, (await game.previewed()).join(''));
  }
  await hasFound(game, journey);
});

test('undo crosses stairs in the descent too, unless its key is only being held', async ({ game, page }) => {
  await page.clock.install();
  await game.enter(FIRST.address);
  await game.win(FIRST.solution);
  await game.goOnward(() => game.button('Onward').click());
  await game.shows({ level: SECOND.id });
  await game.play(SECOND.solution[0]);
  await page.keyboard.down('KeyZ');
  await page.clock.runFor(1500);
  await page.keyboard.up('KeyZ');
  await game.shows({ level: SECOND.id, moves: 0 });
  await game.press('KeyZ');
  await game.shows({ level: FIRST.id, moves: FIRST.solution.length - 1 });
});
