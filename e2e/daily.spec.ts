import type { Game } from './support/game';
import { expect, test } from './support/test';

/** A generated room has no file to read a solution from, so this plays what the hints show. */
async function followHints(game: Game) {
  await game.board.waitFor();
  while ((await game.board.getAttribute('data-status')) === 'playing') {
    await game.press('KeyH');
    await expect(game.message).not.toHaveText('Thinking…');
    await game.play((await game.previewed()).join(''));
  }
}

test.use({ timezoneId: 'UTC', reducedMotion: 'reduce' });

test('daily rooms build a streak, and their copied result spoils nothing', { tag: '@long' }, async ({ game, page }) => {
  for (const [date, streak] of [
    ['2030-06-02', '1 day'],
    ['2030-06-03', '2 days'],
  ]) {
    await page.clock.setFixedTime(`${date}T12:00:00Z`);
    await game.visit('daily');
    await game.button('Play').click();
    await followHints(game);
    const result = `^Muscleman daily ${date}: \\d+ moves, par \\d+\\. Streak: ${streak}\\.\\s+http\\S+#/daily/${date}$`;
    expect(await game.copy('Copy result')).toMatch(new RegExp(result));
  }
  await page.clock.setFixedTime('2030-06-05T12:00:00Z');
  await game.visit('daily');
  await expect(page.getByText('Streak: 0 days')).toBeVisible();
});

test('the daily screen turns the page at midnight', async ({ game, page }) => {
  await page.clock.setFixedTime('2030-06-02T23:59:00Z');
  await game.visit('daily');
  await page.clock.setFixedTime('2030-06-03T00:00:01Z');
  await expect(game.button('Play')).toHaveAttribute('href', '#/daily/2030-06-03');
});

test('a date gives everybody the same room', async ({ game, stranger }) => {
  const links = [];
  for (const player of [game, stranger]) {
    await player.enter('daily/2030-06-03');
    await player.press('Escape');
    links.push(await player.copy('Copy a link'));
  }
  expect(links[0]).toBe(links[1]);
});

test('one endless room leads to the next', async ({ game }) => {
  await game.visit('daily');
  await game.button('Gentle 1').click();
  await followHints(game);
  await game.button('Onward').click();
  await expect(game.page.getByText('Endless · gentle · 2')).toBeVisible();
});

test('the calendar is walked by keyboard, and offers past days but not future ones', async ({ game, page }) => {
  await page.clock.setFixedTime('2030-06-03T12:00:00Z');
  await game.visit('daily');
  await expect(page.locator('.calendar').getByRole('link')).toHaveCount(3);
  await game.button('Month before').press('Enter');
  await game.button(/^Monday,? 13 May 2030.*not solved$/).focus();
  await game.press('ArrowDown', 'Enter');
  await game.shows({ level: '2030-05-20' });
  await game.press('Escape');
  await game.button('Leave this level').click();
  await expect(game.heading('May 2030')).toBeVisible();
});
