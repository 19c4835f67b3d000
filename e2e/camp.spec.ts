import type { Game } from './support/game';
import { expect, test } from './support/test';

const NOON = Date.parse('2030-06-01T12:00:00Z');
const HOUR = 3_600_000;

const setClock = ({ page }: Game, sinceNoon: number) => page.clock.setFixedTime(NOON + sinceNoon);

const hasSupplies = ({ page }: Game, count: number) =>
  expect(page.locator('[data-resource=supplies]')).toHaveText(`${count.toLocaleString('en')} supplies`);

/** Earns one supply every two seconds for ever, so that any time credited twice shows. */
async function restOnLoop(game: Game) {
  await game.visit('camp');
  const save = JSON.parse(String(await game.exportSave()));
  save.records['camp/all'].camp.flags.push('bell-tower');
  await game.importSave(JSON.stringify(save));
  await game.visit('camp');
  await game.page.getByLabel('Loop').check();
  await game.button(/^Rest briefly/).click();
}

async function returnAt(game: Game, sinceNoon: number) {
  await game.page.goto('about:blank');
  await setClock(game, sinceNoon);
  await game.visit('camp');
}

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ game }) => setClock(game, 0));

test('three presses log one Started and two Queued, and survive a reload', async ({ game, page }) => {
  await game.visit('camp');
  await game.button(/^Gather supplies/).click({ clickCount: 3 });
  const log = page.getByRole('list', { name: 'Log' }).getByRole('listitem');
  await expect(log).toHaveText(['Queued Gather supplies', 'Queued Gather supplies', 'Started Gather supplies']);
  await page.reload();
  await expect(game.heading('Gather supplies')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Queue' }).getByRole('listitem')).toHaveCount(2);
  await setClock(game, 9000);
  await hasSupplies(game, 16);
});

test('an hour away is summed up, and credited once', async ({ game, page }) => {
  await restOnLoop(game);
  await returnAt(game, HOUR);
  await expect(page.locator('.summary')).toContainText('Rest briefly ×1,800');
  await hasSupplies(game, 1810);
  await page.reload();
  await hasSupplies(game, 1810);
  await expect(page.locator('.summary')).toBeHidden();
});

test('a clock set back and forward again earns nothing twice', async ({ game }) => {
  await restOnLoop(game);
  for (const time of [HOUR, 0, HOUR]) {
    await returnAt(game, time);
    await hasSupplies(game, 1810);
  }
  await returnAt(game, 2 * HOUR);
  await hasSupplies(game, 3610);
});

test('two tabs share one camp, and do not earn twice', async ({ game }) => {
  await restOnLoop(game);
  const other = await game.newTab();
  await other.visit('camp');
  await setClock(game, HOUR);
  for (const tab of [game, other]) await hasSupplies(tab, 1810);
  await other.button(/^Scout the path/).click();
  await expect(game.button('Cancel Scout the path')).toBeVisible();
});
