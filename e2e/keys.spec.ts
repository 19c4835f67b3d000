import { typeKey } from './support/devices';
import type { Game } from './support/game';
import { CORRIDOR } from './support/levels';
import { expect, test } from './support/test';

const hasLabel = (game: Game, button: string, key: string) =>
  expect(game.button(button).locator('kbd')).toHaveText(key);

async function openControls(game: Game) {
  await game.press('Escape');
  for (const name of ['Settings', 'Controls']) await game.button(name).press('Enter');
}

// As in Firefox and Safari.
test.beforeEach(({ page }) => page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'keyboard')));

for (const [layout, undo, redo] of [
  ['German', ['KeyY', 'z'], ['KeyZ', 'y']],
  ['Dvorak', ['Slash', 'z'], ['KeyT', 'y']],
  ['Russian', ['KeyZ', 'я'], ['KeyY', 'н']],
] as const) {
  test(`on a ${layout} keyboard Z undoes and Y redoes, with Ctrl or without`, { tag: '@long' }, async ({
    game,
    page,
  }) => {
    await game.open(CORRIDOR);
    await game.play('rr');
    for (const ctrlKey of [true, false]) {
      await typeKey(page, undo[0], undo[1], { ctrlKey });
      await game.shows({ moves: 1 });
      await typeKey(page, redo[0], redo[1], { ctrlKey });
      await game.shows({ moves: 2 });
    }
    await hasLabel(game, 'Undo', 'Z');
  });
}

test('on AZERTY the key marked Z walks, and one press puts every label right', async ({ game, page }) => {
  await game.open(CORRIDOR);
  await game.play('rr');
  await typeKey(page, 'KeyW', 'z');
  await expect(game.narration).toContainText('Blocked by wall');
  await hasLabel(game, 'Undo', 'W');
  await hasLabel(game, 'Turn left', 'A');
  await game.press('KeyR');
  await game.shows({ moves: 0 });
  await typeKey(page, 'KeyZ', 'w');
  await expect(game.board).not.toHaveAttribute('data-moves', '0');
});

test('Cmd+Z and Cmd+Shift+Z work too, and other shortcuts are left to the browser', async ({ game, page }) => {
  await game.open(CORRIDOR);
  await game.play('rr');
  await page.keyboard.press('Meta+z');
  expect(await typeKey(page, 'KeyY', 'y', { metaKey: true })).toBe(true);
  expect(await typeKey(page, 'KeyR', 'r', { ctrlKey: true })).toBe(true);
  await game.shows({ moves: 1 });
  await page.keyboard.press('Meta+Shift+z');
  await game.shows({ moves: 2 });
});

test('rebinding says what else has moved, and Esc stays the menu', async ({ game }) => {
  await game.open(CORRIDOR);
  await openControls(game);
  await game.button(/^Hint:/).press('Enter');
  await game.press('KeyR');
  await expect(game.toasts).toHaveText(['Restart was R, and is now H.']);
  await game.button(/^Menu:/).press('Enter');
  await game.press('KeyZ');
  await expect(game.button('Menu: Z or Esc')).toBeVisible();
  await expect(game.toasts.last()).toHaveText('Undo was Z or Backspace, and is now Backspace.');
  await game.reload();
  await game.press('Escape');
  await expect(game.button('Resume')).toBeVisible();
});
