import { CORRIDOR, FIRST, SECOND } from './support/levels';
import { expect, test } from './support/test';

test('a reload in mid-room keeps the position, and all there is to undo and redo', async ({ game }) => {
  await game.open(CORRIDOR);
  await game.play('rrr');
  await game.press('KeyZ');
  await game.reload();
  await game.shows({ moves: 2 });
  await game.press('KeyY');
  await game.shows({ moves: 3 });
  await game.press('KeyZ', 'KeyZ', 'KeyZ');
  await game.shows({ moves: 0 });
  await game.win(CORRIDOR.solution);
});

test('a restart can be undone, even after a reload', async ({ game }) => {
  await game.open(CORRIDOR);
  await game.play('rrr');
  await game.press('KeyR');
  await game.shows({ moves: 0 });
  await game.reload();
  await game.press('KeyZ');
  await game.shows({ moves: 3 });
  await game.win('rr');
});

test('a replay can be paused, sought and played to its end', async ({ game, page }) => {
  await game.open(CORRIDOR);
  await game.win(CORRIDOR.solution);
  await page.clock.install();
  await game.button('Watch').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.button('Watch').click();
  await game.button('Pause').click();
  await page.clock.runFor(5000);
  await game.shows({ replay: 0 });
  await page.clock.resume();
  await page.getByRole('slider', { name: 'Move' }).fill('3');
  await game.shows({ replay: 3 });
  await game.button('Play').click();
  await game.shows({ replay: 5 });
  await game.button('Stop watching').click();
  await game.shows({ status: 'won' });
});

test('Back closes a replay, and one that is closed by its button leaves no step behind', async ({ game, page }) => {
  await game.open(CORRIDOR);
  await game.win(CORRIDOR.solution);
  for (const close of [() => page.goBack(), () => game.button('Stop watching').click()]) {
    await game.button('Watch').click();
    await game.button('Stop watching').waitFor();
    await close();
    await game.shows({ status: 'won' });
  }
  await page.goBack();
  await expect(game.heading('Muscleman')).toBeVisible();
});

test('Back and Forward move between screens, and keep an attempt', async ({ game, page }) => {
  await game.visit();
  await game.button('More').click();
  await game.button('Castle').click();
  await game.button(new RegExp(`^${SECOND.id},`)).click();
  await game.skipScene();
  await game.shows({ level: SECOND.id });
  await game.play(SECOND.solution[0]);
  await page.goBack();
  await expect(game.heading('The castle')).toBeVisible();
  await page.goBack();
  await expect(game.heading('Muscleman')).toBeVisible();
  await page.goForward();
  await page.goForward();
  await game.shows({ level: SECOND.id, moves: 1 });
  await page.goto(`./#/${FIRST.address}`);
  await game.shows({ level: FIRST.id, moves: 0 });
});
