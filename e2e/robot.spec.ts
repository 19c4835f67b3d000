import { connectGamepad, swipe } from './support/devices';
import { withSwitches } from './support/game';
import { PAIR } from './support/levels';
import { expect, PHONE, test } from './support/test';

test('a robot room is won by keyboard; undo and a reload steer the right one', async ({ game }) => {
  await game.open(PAIR);
  await game.play('r');
  await expect(game.message).toContainText('X switches to the robot.');
  await game.press('KeyX');
  await expect(game.narration).toHaveText('Steering the robot. Column 2, row 5.');
  await game.play('oo');
  await expect(game.narration).toContainText('Star socket plugged. Star gate opened.');
  await game.reload();
  await game.shows({ steering: 'robot', moves: 3 });
  await game.press('KeyZ', 'KeyZ', 'KeyZ');
  await game.shows({ steering: 'player', moves: 0 });
  await game.win(PAIR.solution);
});

test('a robot room is won by gamepad', async ({ game, page }) => {
  await game.open(PAIR);
  const press = await connectGamepad(page);
  await press(...withSwitches(PAIR.solution ?? '', 'player'));
  await game.shows({ status: 'won' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a robot room is won by touch', async ({ game, page }) => {
    await game.open(PAIR);
    await game.tap([1, 4]);
    await game.shows({ steering: 'robot', moves: 0 });
    await game.tap([3, 4]);
    await game.button('Strongman').tap();
    await game.tap([5, 2]);
    await expect(game.message).toContainText('The stairs wait until the robot is beside him.');
    await game.button('Robot').tap();
    await swipe(page, 'u');
    await game.tap([5, 2]);
    await game.shows({ status: 'won' });
  });
});
