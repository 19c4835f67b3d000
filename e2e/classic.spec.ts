import { readFileSync } from 'node:fs';
import { UNTELLABLE } from '../src/games/classic/testing';
import { parseTextCollection } from '../src/games/classic/text';
import { slide } from './support/devices';
import { COLLECTION } from './support/levels';
import { expect, PHONE, test } from './support/test';

const CORNER = '######\n#    #\n#@$  #\n#   .#\n######';

test('a pasted collection reports its one bad level, plays the others and keeps their progress', async ({
  game,
  page,
}) => {
  await game.visit('classic');
  await page.evaluate((text) => navigator.clipboard.writeText(text), COLLECTION);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(game.heading('Three Crates')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(/1 level cannot be played.*Level 2:.*goal/);
  await game.button('1').click();
  await game.shows({ level: '1' });
  await game.win('r');
  await game.visit('classic');
  await page.reload();
  await expect(page.getByText('A. Porter · 1 of 3 solved')).toBeVisible();
  await game.button('Open').click();
  await game.button('3').click();
  await game.shows({ level: '3' });
  await game.win('rrurd');
});

test('the file picker opens a collection, and says when a file has no level', async ({ game, page }) => {
  const lines = CORNER.split('\n').map((line) => `<L>${line}</L>`);
  const levels = ['Left', 'Right'].map((id) => `<Level Id="${id}">${lines.join('')}</Level>`);
  const slc = `<SokobanLevels><Title>Twins</Title><LevelCollection>${levels.join('')}</LevelCollection></SokobanLevels>`;
  await game.visit('classic');
  await game.chooseFile('Open a collection', 'shopping.txt', 'Eggs, flour, dumb-bells');
  await expect(page.getByRole('alert')).toHaveText(/shopping\.txt.*no level/);
  await game.button('Go back').click();
  await game.chooseFile('Open a collection', 'twins.slc', slc);
  await expect(game.heading('Twins')).toBeVisible();
  await game.button('2 Right').click();
  await game.isPainted();
});

test('a solution goes in and comes out as LURD', async ({ game, page }) => {
  await game.open(CORNER);
  await game.press('Escape');
  await page.getByText('Moves as LURD').click();
  await page.getByLabel('Paste a solution').fill('lll');
  await game.button('Play these').click();
  await expect(page.getByRole('alert')).toContainText('move 1 is blocked');
  await page.getByLabel('Paste a solution').fill('2r ur d');
  await game.button('Play these').click();
  await game.shows({ status: 'won' });
  expect(await game.copy('Copy the solution as LURD')).toBe('RRurD');
});

test('the collection that comes with the game keeps its solution back until the level is solved', async ({
  game,
  page,
}) => {
  await game.visit('classic');
  await game.button('Play').click();
  await game.shows({ level: '1' });
  await game.press('Escape');
  await expect(page.getByLabel('Show dead cells')).toBeVisible();
  await expect(page.getByText('The given solution')).toBeHidden();
  await game.press('Escape');
  const [first] = parseTextCollection(readFileSync('levels/classic/crates.sok', 'utf8')).entries;
  const lurd = first.moveLists?.[0].text;
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Solution/Moves 5/2\nud\n${lurd}`);
  await page.keyboard.press('ControlOrMeta+v');
  await game.shows({ status: 'won' });
  await game.press('Escape');
  expect(await game.copy('Copy the given solution')).toBe(lurd);
  await page.getByText('Shorten', { exact: true }).click();
  await game.button('By moves').click();
  await game.button('Keep it as my best').click();
  expect(await game.copy('Copy your best')).toBe(lurd);
});

test('a picked box shows its range, and a bookmark outlasts a reload', async ({ game, page }) => {
  await game.open(CORNER);
  await game.play('r');
  await expect(game.message).toContainText('Click a box');
  await game.press('KeyX');
  await expect(game.button('Bookmark this position')).toHaveAttribute('aria-pressed', 'true');
  await game.click([3, 2]);
  await expect(page.locator('.cell-marks .range')).toHaveAttribute('d', /M4 3/);
  await game.click([4, 2]);
  await expect(page.getByRole('img', { name: '2 pushes' })).toBeVisible();
  await game.reload();
  await game.press('Escape');
  await game.button('1 move, 1 push').click();
  await game.shows({ moves: 1 });
  await game.press('Escape');
  await page.getByText('Moves as LURD').click();
  expect(await game.copy('Copy the board')).toContain('######\n#    #\n# @$ #\n#   .#\n######\n');
});

test('a long list returns to the page that was left, and can be searched', { tag: '@long' }, async ({ game, page }) => {
  await game.visit('classic');
  await game.button('Paste a level').click();
  await page.getByRole('textbox').fill(Array.from({ length: 62 }, (_, n) => `; Bay ${n}\n5#|#@$.#|5#`).join('\n\n'));
  await game.button('Play it').click();
  await game.button('On to 61–62').click();
  await expect(game.button('61 Bay 60')).toBeFocused();
  await expect(page.getByLabel('Levels shown')).toHaveValue('1');
  await game.button('62 Bay 61').click();
  await game.shows({ level: '62' });
  await page.goBack();
  await expect(game.button('62 Bay 61')).toBeFocused();
  await page.getByLabel('Find a level').fill('bay 17');
  await expect(page.locator('.tile b')).toHaveText(['17', '18']);
});

test('a file’s solutions are taken in on request, and the list shows their scores', async ({ game, page }) => {
  await game.offer(`${CORNER}\n\nSolution\nRRurD\n\n5#|#@$.#|5#`, 'mine.sok');
  await game.button('Take them in').click();
  await game.button('Keep them as mine').click();
  await expect(game.button('Solved 1 fewest moves 5 fewest pushes 3')).toBeVisible();
  await page.getByLabel('Only unsolved').check();
  await expect(page.locator('.tile b')).toHaveText(['2']);
  await game.button('2').click();
  await game.shows({ level: '2' });
  await game.press('Escape');
  await game.button('Previous level').click();
  await game.shows({ level: '1' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on a box and then on a cell pushes it there', async ({ game }) => {
    await game.open(CORNER);
    await game.tap([2, 2]);
    await game.tap([0, 0]);
    await expect(game.message).toContainText('cannot be pushed there');
    await game.tap([4, 3]);
    await game.shows({ status: 'won' });
  });

  test('a 50×50 board has cells big enough to tap, and pans and zooms', async ({ game, page }) => {
    const row = (inside = '') => `#${inside.padEnd(48)}#`;
    const wall = '#'.repeat(50);
    await game.open([wall, row(), row('@$'), row(`${' '.repeat(20)}.`), ...Array(45).fill(row()), wall].join('\n'));
    const goal = () => game.pointAt([21, 3]);
    const fingers = (x: number, apart = 60) => [x, x + apart].map((x) => ({ x, y: 300 }));
    expect((await goal()).size).toBeGreaterThanOrEqual(20);
    expect((await goal()).x).toBeGreaterThan(PHONE.viewport.width);
    await game.tap([2, 2]);
    for (let slides = 0; slides < 2; slides++) await slide(page, fingers(280), fingers(30));
    await game.tap([21, 3]);
    await game.shows({ status: 'won' });

    const { size } = await goal();
    await slide(page, fingers(100), fingers(60, 160));
    expect((await goal()).size).toBeGreaterThan(size);
  });
});

test('a hint that cannot tell keeps thinking while he plays, until it is stopped', async ({ game }) => {
  await game.open(UNTELLABLE);
  await game.press('KeyH');
  await expect(game.message).toContainText(/Still thinking.*0\.[1-9] million positions/, { timeout: 60_000 });
  await game.play('r');
  await game.shows({ moves: 1 });
  await game.button(/^Stop/).click();
  await expect(game.button(/^Undo to safety/)).toBeVisible();
});
