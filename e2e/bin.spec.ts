import type { Game } from './support/game';
import { COLLECTION, MOAT } from './support/levels';
import { fillStorage } from './support/storage';
import { expect, test } from './support/test';

const DAY_MS = 24 * 60 * 60 * 1000;

const listed = ({ page }: Game) => page.locator('.content .item:not(.bin *) :is(h2, h3)');

async function addDrafts(game: Game, ...titles: (string | undefined)[]) {
  await game.visit('editor/levels');
  for (const title of titles) await game.open({ ...MOAT, title });
  await game.visit('editor/levels');
}

test('two deleted levels of one name can both be had back, for thirty days', async ({ game, page }) => {
  await addDrafts(game, undefined, undefined);
  for (const left of [1, 0]) {
    await game.button('Delete Untitled').first().press('Enter');
    await expect(listed(game)).toHaveCount(left);
  }
  await page.clock.setFixedTime(Date.now() + 29 * DAY_MS);
  await page.reload();
  await game.button('Bin (2)').click();
  await game.button('Restore Untitled').first().click();
  await expect(listed(game)).toHaveText(['Untitled']);
  await page.clock.setFixedTime(Date.now() + 31 * DAY_MS);
  await page.reload();
  await expect(listed(game)).toHaveText(['Untitled']);
  await expect(game.button(/^Bin/)).toBeHidden();
});

test('an export brings back a deleted level and collection, and deletes nothing elsewhere', { tag: '@long' }, async ({
  game,
  stranger,
}) => {
  await addDrafts(game, 'Moat');
  await game.visit('classic');
  await game.offer(COLLECTION);
  const before = await game.exportSave();
  await stranger.openSettings();
  await stranger.importSave(before);
  await stranger.visit('editor/levels');
  await stranger.button('Rename Moat').click();
  await stranger.page.getByLabel('New title').fill('Ditch');
  await stranger.press('Enter');

  await game.visit('editor/levels');
  await game.button('Delete Moat').click();
  await game.visit('classic');
  await game.button('Remove Three Crates').click();
  const after = await game.exportSave();
  expect(await game.importSave(before)).toEqual(['1 level of yours back from the bin', '1 collection brought back']);

  await stranger.openSettings();
  expect(await stranger.importSave(after)).toEqual(['1 deleted or earlier version from the file put in the bin']);
  for (const [player, title] of [
    [game, 'Moat'],
    [stranger, 'Ditch'],
  ] as const) {
    await player.visit('editor/levels');
    await expect(listed(player)).toHaveText([title]);
    await player.visit('classic');
    await expect(listed(player)).toHaveText(['Three Crates']);
  }
});

test('Esc while renaming keeps the old title', async ({ game, page }) => {
  await addDrafts(game, 'Moat');
  await game.button('Rename Moat').click();
  await page.getByLabel('New title').fill('Ditch');
  await game.press('Escape');
  await expect(listed(game)).toHaveText(['Moat']);
});

test('with storage full, Keep does not claim success, and deleting for good works', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await addDrafts(game, 'Moat');
  await game.button('Edit').click();
  const link = await game.copy('Share');
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await page.addInitScript(fillStorage);
  await page.goto(link);
  await page.reload();
  await game.button('Keep').click();
  await expect(game.toasts.last()).toContainText('only until this tab closes');

  await game.visit('editor/levels');
  await page.reload();
  await game.button('Delete Moat').click();
  await expect(game.toasts.last()).toContainText('only in this tab');
  for (const name of ['Bin (1)', 'Empty the bin', 'Delete for good']) await game.button(name).press('Enter');
  await expect.poll(async () => Object.keys(await game.stored())).toEqual(['filler']);
});
