import { keyAndDoor } from '../src/games/testing';
import { audit } from './support/axe';
import { hasVerdict, paint, save } from './support/editor';
import type { Cell, Game } from './support/game';
import { expect, test } from './support/test';

const TITLE = '<b>Key</b> and Door';

/** The middle of a cell of a new room, on the plan. */
async function pointOn({ page }: Game, room: number, [x, y]: Cell) {
  const box = await page
    .locator('.room-map')
    .nth(room - 1)
    .boundingBox();
  if (!box) throw new Error(`Room ${room} is not on the plan.`);
  return [box.x + ((x + 0.5) * box.width) / 9, box.y + ((y + 0.5) * box.height) / 7] as const;
}

test('two rooms are joined by a ramp, and a stranger takes the treasure that it proves', async ({
  game,
  page,
  stranger,
}) => {
  await game.enter('editor');
  await paint(game, 'Blue key', [6, 5]);
  await game.button('Add a room').click();
  await game.button(/^All rooms.*2 of 2/).waitFor();
  await paint(game, 'Wall', [6, 2], [7, 2]);
  await paint(game, 'Blue door', [6, 1]);
  await paint(game, 'Treasure', [7, 1]);
  await hasVerdict(game, 'Trunk: proved out of reach');
  await game.button('Share').click();
  await expect(game.toasts.filter({ hasText: '1 treasure cannot be won.' })).toBeVisible();

  await game.button(/^All rooms/).click();
  for (const dismiss of (await game.button('Dismiss').all()).reverse()) await dismiss.click();
  await game.button('Ramp').click();
  await page.mouse.click(...(await pointOn(game, 1, [7, 5])));
  await page.mouse.click(...(await pointOn(game, 2, [1, 3])));
  await hasVerdict(game, /2 rooms and 1 treasure proved.*Trunk: proved in 2 visits, needs a ramp/);
  await game.button('Whole castle').click();
  await page.getByLabel('Title').fill(TITLE);

  await stranger.page.goto(await game.copy('Share'));
  await expect(stranger.heading(TITLE)).toBeVisible();
  await stranger.leaveBy(() => stranger.button('Play').click());
  for (const level of ['1', '2']) {
    await stranger.shows({ level });
    await stranger.win(level === '1' ? 'rrrrrrdddd' : 'ddddrrrrrr');
    await stranger.goOnward();
  }
  await stranger.button('Castle map').click();
  await stranger.leaveBy(() => stranger.room('1').click());
  await stranger.shows({ level: '1' });
  await stranger.play('ddddrrrrgrr');
  await stranger.shows({ level: '2' });
  await stranger.play('uurrrrrr');
  await expect(stranger.page.getByLabel('Treasure', { exact: true })).toContainText('1 of 1 found');
});

test('a castle with a broken room opens for editing, is mended, and is playtested across its rooms', {
  tag: '@long',
}, async ({ game, page }) => {
  const rooms = [{ map: ['@>'] }, { title: 'Pit', map: ['@?>'] }];
  await game.offer({ format: 2, game: 'castle', rooms }, 'castle.json');
  await expect(page.getByRole('alert')).toContainText('room 2 ("Pit"): cell [1, 0]: unknown glyph "?"');
  await game.button('Open in the editor').click();
  await game.button('Room 1: Solvable in 1 move').waitFor();
  await audit(game, 'the rooms together');
  expect(JSON.parse(await save(game)).rooms).toEqual(rooms);

  await game.button(/Room 2 “Pit”: Cell/).click();
  await page.getByRole('textbox').fill('{"map": ["@.>"]}');
  await game.button('Read it again').click();
  await hasVerdict(game, 'Solvable in 2 moves');
  await game.button('Previous room').click();
  await game.button('Playtest').click();
  await game.shows({ level: '1' });
  await game.win('r');
  await game.goOnward();
  await expect(game.heading('Room 2')).toBeVisible();
  await game.button('Back to editing').click();
  await game.button('Store solution').click();
  expect(JSON.parse(await save(game)).rooms).toMatchObject([{ solution: 'r', par: 1 }, { map: ['@.>'] }]);
});

test('a pack’s rooms are reordered and deleted, in step with another tab, and that is undone', {
  tag: '@long',
}, async ({ game, page }) => {
  const titlesIn = (tab: Game) => tab.page.locator('.caption b:not(.number)');
  await game.visit('editor/levels');
  await game.button('New reactor level').click();
  await game.button('Add a room').click();
  await game.button(/^All rooms/).click();
  await page.getByLabel('Title').fill('Pump');
  const other = await game.newTab();
  await other.visit('editor');
  await game.button('Copy').click();
  await page.locator('.room-card').last().dragTo(page.locator('.room-card').first());
  await expect(titlesIn(other)).toHaveText(['Pump (copy)', 'Untitled', 'Pump']);
  await other.button('Delete').dblclick();
  await expect(titlesIn(game)).toHaveText(['Untitled', 'Pump']);
  await game.button('Undo').click();
  await expect(titlesIn(other)).toHaveText(['Pump (copy)', 'Untitled', 'Pump']);
});

test('the route to a treasure is watched from room to room', { tag: '@long' }, async ({ game, page }) => {
  await game.visit('editor');
  await game.offer(keyAndDoor());
  await game.button(/^Watch: Cup/).click();
  await expect(page.getByText('Visit 2 of 2 · room 2')).toBeVisible();
  await game.shows({ replay: 3 });
  await page.goBack();
  await hasVerdict(game, '2 rooms and 1 treasure proved');
});
