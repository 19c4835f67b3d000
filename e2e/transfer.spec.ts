import { truncate, writeFile } from 'node:fs/promises';
import { COLLECTION, CORRIDOR, FIRST, readJson, SECOND, TUTORIAL } from './support/levels';
import { expect, test } from './support/test';

test('an export restores everything on a device that has nothing', { tag: '@long' }, async ({
  game,
  page,
  stranger,
}) => {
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
  const exported = await game.exportSave();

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
  await expect(stranger.button(/^Solved 1 /)).toBeVisible();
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
  await truncate(huge, 300_000_000);
  const chooser = page.waitForEvent('filechooser');
  await game.button('Import').click();
  await (await chooser).setFiles(huge);
  await expect(page.locator('.fault')).toHaveText(/^huge\.json.*larger than the limit/);
  expect(await game.stored()).toEqual({});
});

test('an import from inside a level changes the board, and both attempts can be had', { tag: '@long' }, async ({
  game,
  stranger,
}) => {
  await game.open(CORRIDOR);
  await game.play('rl'.repeat(10));
  await stranger.open(CORRIDOR);
  await stranger.play('r');
  const later = await stranger.exportSave();

  await game.press('Escape');
  await game.button('Settings').click();
  expect(await game.importSave(later)).toEqual([
    '1 paused attempt put on the board',
    '1 attempt kept under Other attempts, in the level’s menu',
  ]);
  await game.shows({ moves: 1 });
  await game.press('Escape');
  await game.button('Resume').click();
  await game.play('r');
  await game.reload();
  for (const moves of [20, 2]) {
    await game.press('Escape');
    await game.button(new RegExp(`^${moves} moves`)).click();
    await game.shows({ moves });
  }
});

const FORMAT_1 = readJson<{ records: Record<string, { text?: string }> }>('src/store/fixtures/save-format-1.json');

test('the buttons of the longest preview are in view on a small laptop', async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await game.openSettings();
  await game.chooseFile('Import', 'save.json', JSON.stringify(FORMAT_1));
  for (const name of ['Import these', 'Cancel']) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
});

test('a browser save of format 1 opens whole, and again once it has moved', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await game.visit();
  for (const [name, { text, ...record }] of Object.entries(FORMAT_1.records))
    await game.store(`muscleman/${name}`, JSON.stringify({ save: 'muscleman', format: 1, record }));
  await page.evaluate((text) => {
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval').put(text, 'muscleman/collection/9x8y');
    return new Promise((resolve) => opening.addEventListener('success', () => resolve(true)));
  }, FORMAT_1.records['collection/9x8y'].text);

  for (const _ of ['before', 'after']) {
    await page.goto('about:blank');
    await game.hasSolved('1-1');
    await game.visit('editor/levels');
    await expect(game.heading('Mine')).toBeVisible();
    await game.enter('classic/9x8y/1');
    await game.openSettings();
    await expect(page.getByLabel('Music')).toHaveValue('0.2');
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  }
  const { records } = JSON.parse(String(await game.exportSave()));
  expect(records['text/9x8y'].text).toBe(FORMAT_1.records['collection/9x8y'].text);
});

test('an import larger than localStorage holds is all there after a reload', { tag: '@long' }, async ({
  game,
  page,
}) => {
  const drafts = Array.from({ length: 600 }, (_, index) => [
    `draft/${index}`,
    { at: 1 + index, level: { ...CORRIDOR, title: `Draft ${index}`, notes: 'x'.repeat(20_000) } },
  ]);
  await game.openSettings();
  const save = JSON.stringify({ save: 'muscleman', format: 1, records: Object.fromEntries(drafts) });
  expect(await game.importSave(save)).toEqual(['600 levels added to My levels']);
  await page.reload();
  await game.visit('editor/levels');
  await expect(game.button('Show more of 600')).toBeVisible();
});
