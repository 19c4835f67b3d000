import { COLLECTION, FIRST, FLOORS, GROUPS } from './support/levels';
import { monkey } from './support/monkey';
import { expect, test } from './support/test';

const ROUNDS = 100;
const INPUTS = 200;

test.use({ viewport: { width: 640, height: 480 } });

test('20,000 seeded random inputs raise no error, and leave the save whole', { tag: '@long' }, async ({
  game,
  page,
}) => {
  test.setTimeout(10 * 60_000);
  await game.enter(FIRST.address);
  await game.win(FIRST.solution);
  await game.offer(COLLECTION);
  const collection = page.url().split('#/')[1];
  const screens = [
    ...['', 'map', 'reactor', 'camp', 'daily', 'endless/gentle/stairs/1', 'ending/castle', 'editor', 'editor'],
    ...['classic', collection, `${collection}/3`],
    ...FLOORS.map(({ levels }) => `castle/${levels.at(-1)}`),
    ...GROUPS.map(({ levels }) => `reactor/${levels.at(-1)}`),
  ];
  for (let seed = 0; seed < ROUNDS; seed++) {
    await page.goto(`./#/${screens[seed % screens.length]}`);
    await page.locator('main:not(.loading)').waitFor();
    await page.evaluate(monkey, { seed, inputs: INPUTS });
  }

  await page.goto('about:blank');
  await game.hasSolved(FIRST.id);
  await game.exportSave();
  expect(await game.toasts.allInnerTexts(), 'complaints about the save').not.toContainEqual(
    expect.stringContaining('save'),
  );
  const complaints = Object.keys(await game.stored()).filter((key) => key.includes('told/damage'));
  expect(complaints, 'records that could not be read').toEqual([]);
});
