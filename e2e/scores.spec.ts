import { recordText } from './support/journeys';
import { castleRoom, FIRST, GROUPS } from './support/levels';
import { expect, test } from './support/test';

test('par comes with the first win, a full haul is a mark of its own, and both results are kept', {
  tag: '@long',
}, async ({ game, page }) => {
  const { haul = '' } = castleRoom(FIRST.id);
  const [score, earned] = [page.locator('.score'), page.locator('.awards .earned')];
  await game.enter(FIRST.address);
  await expect(score).toHaveText('0');
  await game.win(haul);
  await expect(earned).toHaveText(['Full haul']);
  await game.button('Again').click();
  await expect(score).toContainText(`par ${FIRST.solution.length}`);
  await game.win(FIRST.solution);
  await game.reload();
  await game.press('Escape');
  await expect(earned).toHaveText([/Par/, 'Full haul']);
  expect(await game.copy('Copy your best')).toContain(`${FIRST.solution.length} moves`);
  expect(await game.copy('Share your full haul')).toContain('#/link/');
  await game.button('Watch your full haul').click();
  await expect(page.locator('.transport')).toContainText(`/ ${haul.length}`);
});

test('a room’s result can still be watched once the power has changed that room', { tag: '@long' }, async ({
  game,
}) => {
  await game.enter('castle/9-3');
  await game.win(castleRoom('9-3').solution);
  await game.store(`muscleman/result/reactor/${GROUPS[2].levels.at(-1)}`, recordText({ solved: true }));
  await game.reload();
  await game.enter('castle/9-3');
  await game.press('Escape');
  await expect(game.button('Watch your best')).toBeVisible();
});
