import { readFile, truncate, writeFile } from 'node:fs/promises';
import { COLLECTION, CORRIDOR, FIRST, SECOND, TUTORIAL } from './support/levels';
import { expect, test } from './support/test';

test('an export restores everything on a device that has nothing', async ({ game, page, stranger }) => {
  for (const { address, solution } of [FIRST, TUTORIAL]) {
    await game.enter(address);
    await game.win(solution);
  }
  await game.offer(COLLECTION);
  await game.button('1').click();
  await game.board.waitFor();
  await game.win('r');
  await game.visit('camp');
  await game.button(/^Rest briefly/).click();
  await game.enter(SECOND.address);
  await game.play(SECOND.solution[0]);
  await game.openSettings();
  await page.getByLabel('Mute').check();
  const download = page.waitForEvent('download');
  await game.button('Export').click();
  const exported = await readFile(await (await download).path());

  await stranger.openSettings();
  await stranger.chooseFile('Import', 'save.json', exported);
  await expect(stranger.page.getByText('3 levels newly solved')).toBeVisible();
  expect(await stranger.stored(), 'a preview changes nothing').toEqual({});
  await stranger.button('Import these').click();
  await expect(stranger.page.getByLabel('Mute')).toBeChecked();

  await stranger.visit();
  await stranger.button('Continue').click();
  await stranger.shows({ level: SECOND.id, moves: 1 });
  await stranger.hasSolved(FIRST.id);
  await stranger.visit('reactor');
  await expect(stranger.button(/solved at par/)).toBeVisible();
  await stranger.visit('camp');
  await expect(stranger.page.getByText('Started Rest briefly')).toBeVisible();
  await stranger.visit('classic');
  await stranger.button('Open').click();
  await expect(stranger.button('Solved 1')).toBeVisible();
});

test('a damaged, foreign, newer or huge import is refused by name, and changes nothing', async ({ game, page }) => {
  const save = (more: object) => JSON.stringify({ save: 'muscleman', format: 1, ...more });
  const good = { [`result/${FIRST.address}`]: { at: 1, solved: true } };
  await game.openSettings();
  for (const [name, contents, words] of [
    ['cut.json', save({ records: good }).slice(0, -9), 'damaged'],
    ['altered.json', save({ records: { ...good, 'attempt/x': { at: 'noon' } } }), 'damaged'],
    ['level.json', JSON.stringify(CORRIDOR), 'not a Muscleman save'],
    ['newer.json', save({ format: 99, records: good }), 'newer version'],
  ]) {
    await game.chooseFile('Import', name, contents);
    await expect(page.locator('.fault')).toHaveText(new RegExp(`^${name}.*${words}.*Nothing was changed`));
  }

  const huge = test.info().outputPath('huge.json');
  await writeFile(huge, '');
  await truncate(huge, 100_000_000);
  const chooser = page.waitForEvent('filechooser');
  await game.button('Import').click();
  await (await chooser).setFiles(huge);
  await expect(page.locator('.fault')).toHaveText(/^huge\.json.*larger than the limit/);
  expect(await game.stored()).toEqual({});
});
