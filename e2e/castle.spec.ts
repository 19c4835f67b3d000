import type { Game } from './support/game';
import { solveEveryRoom } from './support/journeys';
import { castleRoom, FIRST, FLOORS, GROUPS, reactorLevel, stairsUpIn } from './support/levels';
import { expect, test } from './support/test';

test.use({ viewport: { width: 640, height: 480 } });

/** Wins the room that is open, takes its stairs, and returns its id. */
async function descend(game: Game, way: 'solution' | 'secret' | 'haul' = 'solution') {
  const id = (await game.board.getAttribute('data-level')) ?? '';
  await test.step(`${id}, by its ${way}`, async () => {
    await game.win(castleRoom(id)[way]);
    await game.goOnward();
  });
  return id;
}

/** Wins the last level of the reactor's second group, and goes on to the screen that follows. */
async function startReactor(game: Game) {
  const id = GROUPS[2].levels.at(-1) ?? '';
  await game.enter(`reactor/${id}`);
  await game.win(reactorLevel(id).solution);
  await game.goOnward(() => game.button('Onward').click());
}

const CLIMB = FLOORS.filter((chapter) => 'wingOf' in chapter);
const DESCENT = FLOORS.filter((chapter) => !('wingOf' in chapter));

test('the whole castle is played from the title to the credits, and then its other rooms', { tag: '@long' }, async ({
  game,
  page,
}) => {
  test.setTimeout(15 * 60_000);
  await game.visit();
  await game.button('Play').click();
  for (const id of DESCENT.flatMap(({ levels }) => levels)) expect(await descend(game)).toBe(id);
  await expect(game.button('Send in the robot')).toBeVisible();

  for (const { levels, optional = [], hidden } of FLOORS.filter(({ hidden }) => hidden)) {
    await game.enterByMap(optional[0]);
    for (const id of optional) expect(await descend(game)).toBe(id);
    await game.enterByMap(levels.filter((id) => castleRoom(id).secret)[0]);
    await descend(game, 'secret');
    expect(await descend(game)).toBe(hidden);
  }

  await startReactor(game);
  await game.leaveBy(() => game.button('Climb the castle').click());
  for (const id of CLIMB.flatMap(({ levels }) => levels)) expect(await descend(game)).toBe(id);
  await expect(game.heading('Credits')).toBeVisible();
  for (const { optional } of CLIMB) {
    if (optional) await game.enterByMap(optional[0]);
    for (const id of optional ?? []) expect(await descend(game)).toBe(id);
  }
  await game.visit('map');
  await expect(page.locator('.room.par')).toHaveCount(await page.locator('.room:not(.chamber)').count());
});

test('the finale is played to the credits', { tag: '@long' }, async ({ game }) => {
  await game.enter(`castle/${CLIMB.at(-1)?.levels.at(-1)}`);
  await descend(game);
  await expect(game.heading('Top of the bill')).toBeVisible();
  await expect(game.heading('Credits')).toBeVisible();
});

test('power opens the wings, and changes what a room says', { tag: '@long' }, async ({ game }) => {
  const [{ name, levels }] = CLIMB;
  await game.visit('map');
  await game.button(`${name}, shut until the power is on`).press('Enter');
  await expect(game.toasts).toContainText('Finish the reactor’s second group');
  await startReactor(game);
  await game.leaveBy(() => game.button('Carry on down').click());
  await game.play('r');
  await game.visit('map');
  await game.room(levels[0]).press('Enter');
  await expect(game.toasts).toContainText('Finish the Undercroft first');
  await game.enter('castle/3-1');
  await expect(game.message).toContainText(`${castleRoom('3-1').poweredFlavour}`);
});

test('food carried out of a room arrives in the camp', async ({ game, page }) => {
  await game.enter(FIRST.address);
  await descend(game, 'haul');
  await game.visit('camp');
  await expect(page.getByRole('list', { name: 'Resources' })).toContainText(/[1-9] (apple|pear|cheese|coin)/);
});

test('stairs up lead back to the floor above, to pass through a solved room without a par', async ({ game }) => {
  const [above, below] = [FLOORS[0].levels.at(-1), FLOORS[1].levels[0]];
  await solveEveryRoom(game);
  await game.enter(`castle/${below}`);
  await game.click(stairsUpIn(below));
  await game.shows({ level: above });
  await expect(game.message).toContainText('He came in another way, so no par.');
});
