import { connectGamepad, swipe } from './support/devices';
import { CORRIDOR, FIRST, MOAT, SECOND, SWING, TUTORIAL } from './support/levels';
import { expect, PHONE, test } from './support/test';

test('WASD walks, and each move is spoken', async ({ game }) => {
  await game.open(MOAT);
  await game.press('KeyA');
  await expect(game.narration).toContainText('Blocked by wall');
  await game.press('KeyD');
  await expect(game.narration).toContainText('pushed right');
  await game.press('KeyW', 'KeyD', 'KeyS', 'KeyS', 'KeyS');
  await game.shows({ status: 'won' });
});

test('Shift and an arrow read the board without moving', async ({ game, page }) => {
  await game.open(MOAT);
  await page.keyboard.down('Shift');
  await game.play('r');
  await expect(game.narration).toHaveText(/^Weight.*Column 3, row 3\.$/);
  await game.shows({ moves: 0 });
});

test('a held key repeats, and so does held undo', async ({ game, page }) => {
  await game.open(CORRIDOR);
  await page.keyboard.down('ArrowRight');
  await game.shows({ status: 'won' });
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('KeyZ');
  await game.shows({ status: 'playing', moves: 0 });
});

test('a key can be rebound, and stays so after a reload', async ({ game }) => {
  await game.open(CORRIDOR);
  await game.press('Escape');
  for (const name of ['Settings', 'Controls', /^Right:/]) await game.button(name).click();
  await game.press('KeyL');
  await expect(game.button(/^Right: L/)).toBeVisible();
  await game.reload();
  await game.press('ArrowRight', 'KeyL', 'KeyL');
  await game.shows({ moves: 2 });
});

test('the keyboard comes back to the board after the menu and after the finished card', async ({ game }) => {
  await game.open(CORRIDOR);
  for (const name of ['Menu', 'Resume']) await game.button(name).click();
  await expect(game.board).toBeFocused();
  await game.win(CORRIDOR.solution);
  await game.button('Again').click();
  await expect(game.board).toBeFocused();
});

test('Space presses a link that looks like a button', async ({ game }) => {
  await game.open(CORRIDOR);
  await game.press('Escape');
  await game.button('Title').press('Space');
  await expect(game.heading('Muscleman')).toBeVisible();
});

test('a room is won by mouse; a walk pushes nothing and undoes as one', async ({ game }) => {
  await game.open(MOAT);
  await game.click([4, 2]);
  await game.shows({ moves: 5 });
  await game.button('Undo').click();
  await game.shows({ moves: 0 });
  for (const cell of [
    [2, 2],
    [3, 1],
    [3, 2],
    [3, 4],
  ] as const)
    await game.click(cell);
  await game.shows({ status: 'won' });
});

test('a gamepad alone leads from the title through a room, its menu and the map', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await game.visit();
  const press = await connectGamepad(page);
  await press('g');
  await game.shows({ level: FIRST.id });
  await press(FIRST.solution[0], 'undo', ...FIRST.solution);
  await expect(game.button('Onward')).toBeFocused();
  await press('g');
  await game.button(/^Skip/).waitFor();
  await press('undo');
  await game.shows({ level: SECOND.id });
  await press('menu');
  await expect(game.button('Resume')).toBeFocused();
  await press('d', 'g');
  await expect(game.heading('The castle')).toBeVisible();
  await press('l', 'g');
  await game.shows({ level: FIRST.id });
});

test('a gamepad grabs and swings, and works the reactor', async ({ game, page }) => {
  await game.open(SWING);
  const press = await connectGamepad(page);
  await press(...(SWING.solution ?? ''));
  await game.shows({ status: 'won' });
  await game.enter(TUTORIAL.address);
  await press(...TUTORIAL.solution.replace(/[^udlr]/g, 'g'));
  await game.shows({ status: 'won' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a room is won by swipes, taps and buttons, and no swipe scrolls the page', async ({ game, page }) => {
    await game.open(SWING);
    await swipe(page, 'udr');
    await game.tap([3, 1]);
    for (const name of ['Grab', 'Swing left', 'Undo', 'Redo', 'Let go']) await game.button(name).tap();
    await swipe(page, 'r');
    await game.tap([5, 2]);
    await game.shows({ status: 'won' });
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);
  });

  test('the reactor is started by touch', async ({ game, page }) => {
    await game.enter(TUTORIAL.address);
    for (const letter of TUTORIAL.solution) {
      if ('udlr'.includes(letter)) await swipe(page, letter);
      else await page.locator('.hands .primary').tap();
    }
    await game.shows({ status: 'won' });
  });
});
