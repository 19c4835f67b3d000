import { readFileSync } from 'node:fs';
import type { Camp } from '../src/sim/camp/state';
import { audit } from './support/axe';
import { clickerOn } from './support/devices';
import { withFreezableTab } from './support/freezing';
import { Game } from './support/game';
import { expect, PHONE, test } from './support/test';

const releasedSave = JSON.parse(readFileSync('src/store/fixtures/save-format-1.json', 'utf8'));

const NOON = Date.parse('2030-06-01T12:00:00Z');
const HOUR = 3_600_000;

const setClock = ({ page }: Game, sinceNoon: number) => page.clock.setFixedTime(NOON + sinceNoon);

const hasSupplies = ({ page }: Game, count: number) =>
  expect(page.locator('[data-resource=supplies]')).toHaveText(`${count.toLocaleString('en')} supplies`);

/** Stores a camp that was left at noon, as format 1 wrote it. */
async function seedCamp(game: Game, changes: Partial<Camp>) {
  const { camp } = releasedSave.records['camp/all'];
  const resources = { ...camp.resources, ...changes.resources };
  const record = { at: 1, camp: { ...camp, active: null, queue: [], log: [], seenAt: NOON, ...changes, resources } };
  await game.page.addInitScript(
    (text) => {
      if (location.protocol === 'about:' || localStorage.getItem('seeded')) return;
      localStorage.setItem('seeded', 'yes');
      localStorage.setItem('muscleman/camp/all', text);
    },
    JSON.stringify({ save: 'muscleman', format: 1, record }),
  );
}

async function openCamp(game: Game, changes: Partial<Camp>) {
  await seedCamp(game, changes);
  await game.visit('camp');
}

const doing = (chore: string) => ({ active: { chore, ticks: 0 } });

/** Earns one supply every two seconds for ever, so that any time credited twice shows. */
const RESTING = { flags: ['bell-tower'], loop: true, ...doing('rest') };

const card = ({ page }: Game, question: 'happened' | 'is next' | 'is running') =>
  page.getByRole('region', { name: `What ${question}` });

const queued = ({ page }: Game) => page.getByRole('list', { name: 'Queue' }).getByRole('listitem');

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
  await expect(queued(game)).toHaveCount(2);
  await setClock(game, 9000);
  await hasSupplies(game, 16);
});

test('the summary outlasts a reload and a second absence, and tells of the limit', async ({ game, page }) => {
  await openCamp(game, RESTING);
  await returnAt(game, 30 * HOUR);
  await hasSupplies(game, 43_210);
  await returnAt(game, 30 * HOUR + 60_000);
  await hasSupplies(game, 43_240);
  await expect(card(game, 'happened')).toContainText(/30 h 1 min away.*Only 24 hours.*Rest briefly ×43,230/);
  await game.button('Dismiss the news').click();
  await expect(card(game, 'happened')).toBeFocused();
  await page.reload();
  await hasSupplies(game, 43_240);
  await expect(page.locator('.summary')).toBeHidden();
});

test('a frozen tab loses no time, and says what happened when it is resumed', async ({ baseURL, watch }) => {
  await withFreezableTab(async (page, freezeAndResume) => {
    await watch(page.context());
    const game = new Game(page);
    await setClock(game, 0);
    await seedCamp(game, RESTING);
    await page.goto(`${baseURL}#/camp`);
    await hasSupplies(game, 10);
    // The clock moves only if the page really freezes.
    await page.evaluate((later) => {
      document.addEventListener('freeze', () => Object.assign(Date, { now: () => later }));
    }, NOON + HOUR);
    await freezeAndResume();
    await hasSupplies(game, 1810);
    await expect(card(game, 'happened')).toContainText(/1 h away.*\+1,800 supplies/);
  });
});

test('a project that will be short says so, is listed when skipped, and is queued again', async ({ game }) => {
  const flags = ['palisade', 'well', 'bell-tower', 'library', 'floor-1', 'floor-2', 'floor-4'];
  await openCamp(game, { flags, loop: true, resources: { timber: 16, coin: 50 }, ...doing('uproot') });
  const table = game.button(/^Plane a map table/);
  await game.button(/^Set up a tailor/).click();
  await expect(table).toContainText('Would be 8 timber short');
  await table.click();
  await expect(card(game, 'is running').getByRole('status')).toContainText('will be 8 timber short');
  await expect(queued(game).last()).toContainText('Will be 8 timber short');
  await setClock(game, 8 * HOUR);
  await expect(card(game, 'happened')).toContainText(/Earned.*Tailor’s stall.*Skipped Plane a map table \(8 timber/);
  await game.button('Queue again').click();
  await expect(queued(game)).toHaveText([/^Plane a map table1 h/]);
  await expect(card(game, 'happened')).not.toContainText('timber short');
});

test('food is announced, and sets a loop that had run out going again', async ({ game, page }) => {
  await openCamp(game, { flags: ['palisade', 'bell-tower'], loop: true, queue: ['perry'] });
  await expect(card(game, 'is running')).toContainText('waits: 1 pear short');
  const record = { at: 1, solved: true, haul: { pear: 2 } };
  await game.store('muscleman/result/castle/1-1', JSON.stringify({ save: 'muscleman', format: 2, record }));
  await page.reload();
  await expect(card(game, 'happened')).toContainText('From the castle +2 pears');
  await expect(game.heading('Squeeze a pear by hand')).toBeVisible();
});

test('the queue is edited safely: one cancel a double click, the focus kept, and undo', async ({ game, page }) => {
  await openCamp(game, { ...doing('gather'), queue: ['rest', 'rest', 'rest', 'scout'] });
  const click = await clickerOn(game.button('Cancel Rest briefly').first());
  await click(0);
  await click(150, 2);
  await expect(card(game, 'is running')).toContainText('3 queued · 12 s in all');

  await game.button('Move Scout the path up').focus();
  await game.press('Enter', 'Enter', 'Enter');
  await expect(queued(game)).toHaveText([/^Scout/, /^Rest/, /^Rest/]);
  await expect(queued(game).first().getByRole('button').first()).toBeFocused();

  await game.button('Clear queue').click();
  await expect(queued(game)).toHaveCount(0);
  await expect(game.button('Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(queued(game)).toHaveText([/^Scout/, /^Rest/, /^Rest/]);
});

test('an earned page is a keepsake with its words, and a map is named and leads back', async ({ game, page }) => {
  await openCamp(game, { flags: ['page-2', 'map-gentle'], done: ['earn-page-2'] });
  await expect(page.getByRole('img', { name: /The camp at dusk.*Tuning fork/ })).toBeVisible();
  await game.button('Rewards').click();
  await game.button('Tuning fork in B flat').click();
  await expect(page.getByRole('dialog')).toContainText('The HumFor forty years the castle had hummed in B flat.');
  await game.button('Close').click();
  await game.button('The Lost Attics').click();
  await game.board.waitFor();
  await expect(page.getByText('The Lost Attics · room 1')).toBeVisible();
  await game.press('Escape');
  await game.button('Back to the camp').click();
  await expect(game.button('The Lost Attics')).toBeVisible();
});

for (const [name, device] of Object.entries({
  'a laptop': { viewport: { width: 1366, height: 640 } },
  'a phone': { ...PHONE, viewport: { width: 360, height: 640 } },
})) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test('a busy camp answers all three questions with no scrolling', { tag: '@long' }, async ({ game, page }) => {
      await openCamp(game, {
        flags: ['palisade', 'well', 'bell-tower', 'library', 'tailor', 'kitchen', 'big-top', 'floor-1', 'floor-4'],
        resources: { coin: 10, apple: 1, pear: 1, cheese: 1 },
        loop: true,
        seenAt: NOON - 30 * HOUR,
        ...doing('earn-page-1'),
        queue: ['earn-map-table', ...Array(8).fill(['uproot', 'draw-water', 'perry', 'stew', 'show', 'weave']).flat()],
      });
      await expect(card(game, 'happened')).toContainText(/Booking letter.*Skipped Plane a map table/);
      await expect(card(game, 'is next')).toContainText('Finish The Gallery to unlock');
      await expect(card(game, 'is running')).toContainText(/47 queued · \d+ min/);
      for (const question of ['happened', 'is next', 'is running'] as const)
        await expect(card(game, question)).toBeInViewport({ ratio: 1 });
      expect(await page.locator('main').evaluate((main) => main.scrollHeight)).toBe(640);
      await audit(game, 'a busy camp');
    });

    test('a refusal is in sight, and nothing slides under a finger', { tag: '@long' }, async ({ game, page }) => {
      await game.visit('camp');
      await game.button('Chores').click();
      const gather = game.button(/^Gather supplies/);
      const places = () => Promise.all([gather, card(game, 'is running')].map((part) => part.boundingBox()));
      const before = await places();
      await gather.click({ clickCount: 4 });
      await game.button(/^Trade at camp/).click({ force: true });
      await expect(page.getByText('Cannot queue Trade at camp: 1 coin short.')).toBeInViewport({ ratio: 1 });
      expect(await places()).toEqual(before);

      if ('isMobile' in device) await game.button('Queue').click();
      const clearAt = await game.button('Clear queue').boundingBox();
      await game.button('Cancel Gather supplies').first().click();
      await expect(queued(game)).toHaveCount(2);
      expect(await game.button('Clear queue').boundingBox()).toEqual(clearAt);
    });
  });
}

test('a clock set back and forward again earns nothing twice', { tag: '@long' }, async ({ game }) => {
  await openCamp(game, RESTING);
  for (const time of [HOUR, 0, HOUR]) {
    await returnAt(game, time);
    await hasSupplies(game, 1810);
  }
  await returnAt(game, 2 * HOUR);
  await hasSupplies(game, 3610);
});

test('two tabs share one camp, and do not earn twice', { tag: '@long' }, async ({ game }) => {
  await openCamp(game, RESTING);
  const other = await game.newTab();
  await other.visit('camp');
  await setClock(game, HOUR);
  for (const tab of [game, other]) await hasSupplies(tab, 1810);
  await other.button(/^Scout the path/).click();
  await expect(game.button('Cancel Scout the path')).toBeVisible();
});
