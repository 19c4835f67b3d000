import { clickerOn, slide } from './support/devices';
import { hasVerdict, paint, save } from './support/editor';
import type { Game } from './support/game';
import { CORRIDOR, castleRoom, MOAT, room } from './support/levels';
import { expect, PHONE, test } from './support/test';

async function edit(game: Game, level: object) {
  await game.visit('editor');
  await game.open(level);
}

/** Wins the draft in a playtest, and then from its link as somebody else. */
async function playtestAndShare(author: Game, stranger: Game, solution: string) {
  await author.press('KeyP');
  await author.shows({ level: 'playtest' });
  await author.win(solution);
  await author.press('KeyP');
  await expect(author.button('Undo'), 'the history of edits is intact').toBeEnabled();
  await author.reload();

  await stranger.page.goto(await author.copy('Share'));
  await stranger.button('Play').click();
  await stranger.shows({ status: 'playing' });
  await stranger.win(solution);
  expect(await stranger.stored(), 'a link leaves no trace').toEqual({});
}

test('a castle room is drawn, judged, playtested and shared', { tag: '@long' }, async ({ game, stranger }) => {
  await game.enter('editor');
  await hasVerdict(game, 'Solvable in 10 moves');
  await paint(game, 'Water', [4, 1], [4, 5]);
  await hasVerdict(game, 'Proved unsolvable');
  await paint(game, 'Weight', [3, 1]);
  await hasVerdict(game, /Solvable in 10 moves.*Needs:.*bridge/);
  await game.press('KeyZ');
  await hasVerdict(game, 'Proved unsolvable');
  await game.press('KeyY');
  await playtestAndShare(game, stranger, 'rrrrrrdddd');
  await hasVerdict(game, /Needs:.*bridge/);
});

test('a reactor level is drawn, judged, playtested and shared', { tag: '@long' }, async ({ game, page, stranger }) => {
  await game.visit('editor/levels');
  await game.button('New reactor level').click();
  await paint(game, 'Water line', [1, 5], [7, 5]);
  await hasVerdict(game, 'Proved unsolvable');
  await paint(game, 'Source', [1, 5]);
  await hasVerdict(game, 'Solvable in 0 pulses');
  await paint(game, 'Valve', [4, 5]);
  await page.getByLabel('Open', { exact: true }).uncheck();
  await hasVerdict(game, 'Solvable in 1 pulse');
  await playtestAndShare(game, stranger, 'ddddrrrwrrra');
});

test('a draft with no player is kept, and its saved file opens again', async ({ game }) => {
  await game.enter('editor');
  await paint(game, 'Wall', [1, 1]);
  await hasVerdict(game, 'Not playable yet');
  await game.reload();
  await hasVerdict(game, 'Not playable yet');
  await game.offer(await save(game), 'level.json');
  await hasVerdict(game, 'Not playable yet');
});

test('a deleted level can be had back', async ({ game }) => {
  await game.visit('editor');
  await game.open({ ...MOAT, title: 'Moat' });
  await game.button('My levels').click();
  await game.button('Delete Moat').click();
  await expect(game.heading('Moat')).toBeHidden();
  await game.button('Undo').click();
  await expect(game.heading('Moat')).toBeVisible();
});

test('a draft keeps its history through pasted text, and through Back from a playtest', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await game.visit('editor/levels');
  await game.button('New castle level').click();
  await paint(game, 'Water', [4, 1], [4, 5]);
  await game.offer('a shopping list');
  await game.button('Go back').click();
  await game.button('Playtest').click();
  await game.shows({ level: 'playtest' });
  await page.goBack();
  await game.visit('editor');
  await hasVerdict(game, 'Proved unsolvable');
  await page.keyboard.press('Control+z');
  await hasVerdict(game, 'Solvable in 10 moves');
  await page.keyboard.press('Control+y');
  await hasVerdict(game, 'Proved unsolvable');
});

test('dragging the player leaves his path as it was', async ({ game }) => {
  await edit(game, room(['@#$~.>']));
  await paint(game, 'Player', [0, 0], [4, 0]);
  expect(JSON.parse(await save(game)).map).toEqual(['.#$~@>']);
});

test('a classic room is saved as .xsb only if that loses nothing', async ({ game }) => {
  const classic = (row: string, more = {}) =>
    room(['######', row, '#....#', '######'], { rules: 'classic', legend: { '+': 'goal', o: 'outside' }, ...more });
  await edit(game, classic('#@.$+#'));
  expect(await save(game)).toContain('#@ $.#');
  await game.open(classic('#@o$+#'));
  expect(JSON.parse(await save(game)).map[1]).toMatch(/^#@ \$/);
  await expect(game.toasts.last()).toContainText('would open as a different puzzle');
  await game.open(classic('#@.$+#', { par: 9 }));
  expect(JSON.parse(await save(game)).par).toBe(9);
});

test('a par out of reach is remarked on, and again when it is shared or saved', async ({ game }) => {
  const remark = 'Par is 3, but no win takes fewer than 5 moves';
  await edit(game, { ...CORRIDOR, par: 3 });
  await hasVerdict(game, remark);
  for (const send of [() => save(game), () => game.copy('Share')]) {
    await send();
    await game.toasts.filter({ hasText: remark }).getByRole('button', { name: 'Dismiss' }).click();
  }
  await game.button('Store it as the solution and par').click();
  await expect(game.toasts.filter({ hasText: 'Par is now 5, not 3.' })).toBeVisible();
});

test('a playtest won by the secret exit leaves the main solution and par alone', async ({ game }) => {
  const { secret, ...level } = castleRoom('1-5');
  await edit(game, level);
  await game.press('KeyP');
  await game.shows({ status: 'playing' });
  await game.win(secret);
  await game.button(/^Store as/).click();
  expect(JSON.parse(await save(game))).toMatchObject({ secret, solution: level.solution, par: level.par });
});

test('nothing moves under the pointer, and a brush takes the keyboard back', async ({ game, page }) => {
  await edit(game, room(['@._D>', '.....'], { legend: { _: 'plate', D: 'gate' } }));
  await expect(page.locator('.links path').first(), 'no group is a group too').toHaveAttribute('d', 'M2.5 0.5L3.5 0.5');
  await game.button('Shape').click();
  const click = await clickerOn(game.button('Grow at the top'));
  for (const turn of [0, 1, 2, 3]) {
    await click(turn * 500);
    await hasVerdict(game, /Needs/);
  }
  await expect(game.heading('5×6')).toBeVisible();
  await game.button('Details').click();
  await page.getByLabel('Title').fill('Mine');
  await game.button('Water').click();
  await game.press('Space');
  await expect(page.getByLabel('Title')).toHaveValue('Mine');
  expect(JSON.parse(await save(game)).map[0]).toContain('~');
});

test('cells are cut in one tab and pasted in another, and a level file still opens', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await edit(game, room(['@H~.>']));
  await paint(game, 'Select', [1, 0], [2, 0]);
  await page.keyboard.press('Control+x');
  await hasVerdict(game, 'Solvable in 4 moves');
  const other = await game.newTab();
  await edit(other, room(['@....>']));
  await paint(other, 'Select', [1, 0]);
  await other.page.keyboard.press('Control+v');
  await hasVerdict(other, /Needs:.*bridge/);
  await other.press('Delete');
  await hasVerdict(other, 'nothing in particular');
  await other.button('Paste').click();
  await hasVerdict(other, /Needs:.*bridge/);
  await other.open({ ...MOAT, title: 'Moat' });
  await expect(other.heading('Moat')).toBeVisible();
});

test('a double click acts once, and the list holds still through a renaming', async ({ game, page }) => {
  const titles = page.locator('.drafts > * > .item h2');
  await edit(game, { ...MOAT, title: 'Moat' });
  await game.button('My levels').click();
  await game.button('Copy Moat').dblclick();
  await expect(titles).toHaveText(['Moat', 'Moat (copy)']);
  await game.button('Rename Moat (copy)').click();
  await page.keyboard.type('Ditch');
  await game.button('Delete Moat').dblclick();
  await expect(titles).toHaveText(['Ditch']);
  await game.button('Bin (1)').dblclick();
  await game.button('Restore Moat').click();
  await expect(titles).toHaveText(['Moat', 'Ditch']);
});

test('the way round a mechanic is watched, and closed with one press', { tag: '@long' }, async ({ game, page }) => {
  const ideas = page.locator('.ideas');
  await edit(game, room(['#####', '#@..#', '#.H.#', '#.~##', '#.>##', '#####']));
  await game.button('Ideas').click();
  await ideas.getByRole('combobox').selectOption('bridge');
  await game.button('Watch the way round').click();
  await game.shows({ replay: 4 });
  await game.button('Stop watching').click();
  await game.button('Suggest').click();
  await expect(ideas).toContainText(/Par stays 4, now needs.*bridge/);
  await expect(page.locator('.mark.suggested')).toHaveCount(await ideas.getByRole('listitem').count());
  await game
    .button(/^Apply/)
    .first()
    .click();
  await expect(ideas).toContainText('Proved: every win needs bridge.');
  await game.button('Undo').click();
  await expect(ideas).toContainText('It can be won without bridge, in 4 moves.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('long flavour keeps off the board, and can be read whole', async ({ game, page }) => {
    const flavour = `${'On and on it goes. '.repeat(50)}The end.`;
    // With nothing to take hold of, no tip on that stands in the flavour's place.
    await game.open({ ...room(['@....>']), flavour });
    await game.play('r');
    const [board, strip] = await Promise.all([game.board, page.locator('.flavour')].map((part) => part.boundingBox()));
    expect(strip?.y).toBeGreaterThanOrEqual((board?.y ?? 0) + (board?.height ?? Number.NaN));
    await game.button('More').tap();
    await expect(page.getByRole('dialog')).toContainText(flavour);
  });

  test('a pinch paints nothing, and leaves what can be redone', async ({ game, page }) => {
    await game.enter('editor');
    await game.tap([3, 3]);
    await game.button('Undo').tap();
    const [a, b, c] = await Promise.all([2, 5, 7].map((x) => game.pointAt([x, 2])));
    await slide(page, [a, b], [a, c]);
    await expect(game.button('Undo')).toBeDisabled();
    await expect(game.button('Redo')).toBeEnabled();
  });
});

test('a playtest ends when another tab makes its room unplayable', { tag: '@long' }, async ({ game }) => {
  await game.enter('editor');
  await paint(game, 'Wall', [4, 3]);
  await game.button('Playtest').click();
  const other = await game.newTab();
  await other.enter('editor');
  await paint(other, 'Wall', [1, 1]);
  await hasVerdict(game, /no player/);
  await other.button('Undo').click();
  await hasVerdict(game, 'Solvable');
});
