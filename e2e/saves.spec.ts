import type { Game } from './support/game';
import { solveEveryRoom } from './support/journeys';
import { CORRIDOR, castleRoom, FIRST, FLOORS, SECOND, stairsUpIn } from './support/levels';
import { blockStorage, fillStorage } from './support/storage';
import { expect, test } from './support/test';

const RESULT = `muscleman/result/${FIRST.address}`;
const ATTEMPT = `muscleman/attempt/${FIRST.address}`;

test('closing the tab straight after a move keeps that move', async ({ game, page }) => {
  const later = await game.newTab();
  await game.enter(SECOND.address);
  await game.play(SECOND.solution[0]);
  await page.close();
  await later.visit();
  await later.button('Continue').click();
  await later.shows({ level: SECOND.id, moves: 1 });
});

test('two tabs each keep what the other has solved', { tag: '@long' }, async ({ game }) => {
  const other = await game.newTab();
  await game.enter(FIRST.address);
  await other.enter(SECOND.address);
  await game.win(FIRST.solution);
  await other.win(SECOND.solution);
  await other.hasSolved(FIRST.id);
  await game.page.reload();
  for (const { id } of [FIRST, SECOND]) await game.hasSolved(id);
});

test('the same room in two tabs is one attempt', async ({ game }) => {
  const other = await game.newTab();
  await game.enter(SECOND.address);
  await other.enter(SECOND.address);
  await game.play(SECOND.solution.slice(0, 2));
  await other.shows({ moves: 2 });
  await other.play(SECOND.solution[2]);
  await game.shows({ moves: 3 });
});

test('the same draft in two tabs keeps what each has drawn', { tag: '@long' }, async ({ game }) => {
  await game.enter('editor');
  await game.click([2, 2]);
  const other = await game.newTab();
  await other.enter('editor');
  await game.click([3, 2]);
  await expect(other.button('Undo')).toBeEnabled();
  await other.click([4, 2]);
  await expect.poll(async () => Object.values(await game.stored()).join()).toContain('"#.###...#"');
});

test('arriving by stairs restarts a paused room, and undo brings the attempt back', async ({ game }) => {
  await game.enter(SECOND.address);
  await game.play(SECOND.solution.slice(0, 2));
  await game.enter(FIRST.address);
  await game.win(FIRST.solution);
  await game.button('Onward').click();
  await game.shows({ level: SECOND.id, moves: 0 });
  await game.press('KeyZ');
  await game.shows({ moves: 2 });
});

for (const [state, cause] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`with storage ${state}, the game plays on and says once that it cannot save`, { tag: '@long' }, async ({
    game,
    page,
  }) => {
    await page.addInitScript(cause);
    await game.visit(FIRST.address);
    await expect(game.toasts).toHaveText([/cannot save/]);
    await game.button('Dismiss').click();
    await game.board.waitFor();
    await game.win(FIRST.solution);
    expect(await game.toasts.count()).toBe(0);
    await game.hasSolved(FIRST.id);
    await game.visit('camp');
    await game.open('#####\n#@$.#\n#####');
    await game.win('r');
  });
}

for (const [kind, text, words] of [
  ['an unreadable', '{"save":"muscleman","for', /could not be read/],
  ['a newer', '{"save":"muscleman","format":99,"record":{}}', /newer version/],
] as const) {
  test(`${kind} save is kept as it is, while the last good copy stands in and play is saved`, { tag: '@long' }, async ({
    game,
  }) => {
    await game.enter(FIRST.address);
    await game.win(FIRST.solution);
    await expect.poll(async () => Object.keys(await game.stored())).toContain(`result/${FIRST.address}`);
    for (const key of [RESULT, ATTEMPT]) await game.store(key, text);
    await game.page.reload();
    await expect(game.toasts).toHaveText([words]);
    await game.hasSolved(FIRST.id);
    await game.enter(FIRST.address);
    await game.play(FIRST.solution[0]);
    await game.reload();
    await game.shows({ moves: 1 });
    await game.win(FIRST.solution.slice(1));
    expect(await game.stored()).toMatchObject({ [RESULT]: text, [ATTEMPT]: text });
  });
}

test('stairs up leave alone an attempt that is paused in the room above', { tag: '@long' }, async ({ game }) => {
  const [above, below] = [FLOORS[0].levels.at(-1) ?? '', FLOORS[1].levels[0]];
  await solveEveryRoom(game);
  await game.enter(`castle/${above}`);
  await game.play(castleRoom(above).solution?.slice(0, 15));
  await game.enter(`castle/${below}`);
  await game.click(stairsUpIn(below));
  await game.shows({ level: above, moves: 0 });
  await game.play('qq');
  await game.reload();
  await game.shows({ moves: 2 });
  await game.enterByMap(above);
  await game.shows({ level: above, moves: 15 });
  await game.press('KeyZ');
  await game.shows({ moves: 14 });
});

test.describe('when an update changes a room', () => {
  async function update(game: Game, change: (code: string) => string) {
    await game.enter(FIRST.address);
    await game.win(FIRST.solution);
    await game.reload();
    await game.play(FIRST.solution.slice(0, -1));
    await game.page.route('**/*.js', async (route) => {
      const response = await route.fetch();
      const code = await response.text();
      await route.fulfill({ response, body: code.includes(FIRST.title) ? change(code) : code });
    });
    await game.reload();
  }

  test('an attempt and a best that play the same stand', { tag: '@long' }, async ({ game }) => {
    await update(game, (code) => code.replace(/\bmap:\[(.)/g, 'map:[$1#$1,$1'));
    await game.shows({ moves: FIRST.solution.length - 1 });
    await game.visit('map');
    await expect(game.button(new RegExp(`^${FIRST.id},.* solved at par`))).toBeVisible();
  });

  test('one that does not restarts, and says so; its having been solved stands', { tag: '@long' }, async ({ game }) => {
    await update(game, (code) => code.replace(/\bmap:\[[^\]]*\]/g, 'map:["@..>"]'));
    await game.shows({ moves: 0 });
    await expect(game.message).toContainText('An update has changed this level');
    await game.hasSolved(FIRST.id);
  });
});

test('the map and the ending agree on what is left', { tag: '@long' }, async ({ game, page }) => {
  await game.enter(FIRST.address);
  await game.win(FIRST.solution);
  await game.visit('map');
  await expect(game.button(new RegExp(`^${FIRST.id},.*food left`))).toBeVisible();
  const [, rooms] = (await page.locator('.chip').first().innerText()).split('/').map(Number);
  await game.visit('ending/castle');
  await game.skipScene();
  await expect(game.button(`${rooms - 1} rooms still unsolved`)).toBeVisible();
  await game.enter(FIRST.address);
  await game.win(castleRoom(FIRST.id).haul);
  await game.hasSolved(FIRST.id);
  await expect(game.button(/food left/)).toBeHidden();
});

test('a browser that may clear the save is asked only when the player says so, after one warning', {
  tag: '@long',
}, async ({ game, page }) => {
  let asked = 0;
  await page.exposeFunction('askedToPersist', () => ++asked > 0);
  await page.addInitScript('navigator.storage.persist = askedToPersist');
  await game.enter(FIRST.address);
  for (const id of FLOORS[0].levels.slice(0, 5)) {
    await game.win(castleRoom(id).solution);
    expect(await game.toasts.count()).toBe(0);
    await game.goOnward();
    await game.board.waitFor();
  }
  await expect(game.toasts).toHaveText([/may clear your progress.*Export/]);
  expect(asked).toBe(0);
  await game.button('Ask to keep it').click();
  await expect(game.toasts).toHaveText([/has promised/]);
  await page.reload();
  await game.hasSolved(FIRST.id);
  expect([asked, await game.toasts.count()]).toEqual([1, 0]);
});

test('a level file of 3 MB opens, and is resumed', async ({ game }) => {
  await game.offer({ ...CORRIDOR, notes: 'x'.repeat(3e6) }, 'large.json');
  await game.board.waitFor();
  await game.play('rr');
  await game.visit();
  await game.page.reload();
  await game.button('Continue').click();
  await game.shows({ level: 'corridor', moves: 2 });
});
