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
