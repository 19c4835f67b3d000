import { type Game, KEYS } from './support/game';
import { MOAT, room, TUTORIAL } from './support/levels';
import { expect, test } from './support/test';

const LOST = 'There is no way to win from here.';

const nextPress = ({ message }: Game) => message.locator('[aria-current=true]');

test('hints come in steps, from where the player stands: nudge, object, moves', async ({ game }) => {
  await game.open(MOAT);
  await game.play('u');
  for (const words of [MOAT.nudge ?? '', 'This matters next: the weight', 'Next: down right up right']) {
    await game.press('KeyH');
    await expect(game.message).toContainText(words);
  }
  await game.play('d');
  await expect(nextPress(game)).toHaveText('right');
  await game.press('KeyZ');
  await expect(nextPress(game)).toHaveText('down');
  await game.play('r');
  await expect(game.message).not.toContainText('Next:');
});

test('doing just what a preview picks out wins a room with the robot', async ({ game }) => {
  await game.open(room(['#######', '#@...>#', '##R...#', '#######'], { legend: { R: { kind: 'robot' } } }));
  for (const words of ['This matters next', 'Next:']) {
    await game.press('KeyH');
    await expect(game.message).toContainText(words);
  }
  const pressed: string[] = [];
  while ((await game.board.getAttribute('data-status')) === 'playing') {
    await nextPress(game).waitFor();
    const [letter] = await game.previewed();
    pressed.push(letter);
    await game.press(KEYS[letter]);
  }
  await game.shows({ status: 'won' });
  expect(pressed).toContain('x');
});

test('a lost position is named, and undone to the last that can be won', async ({ game }) => {
  await game.open(MOAT);
  await game.play('rrul');
  await game.press('KeyH');
  await expect(game.message).toContainText(LOST);
  await game.button(/^Undo to safety/).click();
  await game.shows({ moves: 1 });
  await expect(game.message).toContainText('Took back 3 moves.');
  await game.win('urddd');
});

test('the optional warning marks a lost position as it happens', async ({ game, page }) => {
  await game.openSettings();
  await page.getByLabel('Warn me').check();
  await game.open(MOAT);
  await game.play('rr');
  await expect(game.message).toContainText(LOST);
  await game.press('KeyZ');
  await expect(game.message).not.toContainText(LOST);
});

test('the reactor gives hints too', async ({ game }) => {
  await game.enter(TUTORIAL.address);
  await game.press('KeyH', 'KeyH');
  await expect(game.message).toContainText('This matters next');
  await game.press('KeyH');
  await expect(game.message).toContainText(/Next: .*(open valve|switch on)/);
});

test('a reactor hint has the shield put on before it leads into the heat', async ({ game }) => {
  await game.enter('reactor/2-4');
  await game.play('lllw');
  await game.press('KeyH', 'KeyH');
  await expect(game.message).toContainText('This matters next: putting on the shield, right here.');
  await game.button(/^Shield/).click();
  await game.press('KeyH');
  await expect(game.message).toContainText('This matters next: a step onto the marked hot cell.');
  await game.click([2, 3]);
  await game.click([2, 3]);
  await game.press('KeyH');
  await expect(game.message).toContainText(/This matters next: .*source/);
  await game.click([2, 1]);
  await game.win('wdddrrrrdwuuuuwddddwddlla');
});

test('a box pushed into a corner of a classic room is known to be lost', async ({ game }) => {
  await game.open('######\n#.@$ #\n##   #\n######');
  await game.play('r');
  await game.press('KeyH');
  await expect(game.message).toContainText(LOST);
});
