import type { Game } from './support/game';
import { solveEveryRoom } from './support/journeys';
import { castleRoom, FIRST, FLOORS, stairsUpIn } from './support/levels';
import { expect, test } from './support/test';

test.use({ viewport: { width: 640, height: 480 } });

/** Wins the room that is open, takes its stairs, and returns its id. */
async function descend(game: Game, way: 'solution' | 'secret' | 'haul' = 'solution') {
  const id = (await game.board.getAttribute('data-level')) ?? '';
  await test.step(`${id}, by its ${way}`, async () => {
    await game.win(castleRoom(id)[way]);
    await game.leaveBy(() => game.press('Space'));
  });
  return id;
}

test('the whole castle is played from the title to the ending, and then its other rooms', { tag: '@long' }, async ({
  game,
  page,
}) => {
  test.slow();
  await game.visit();
  await game.button('Play').click();
  for (const id of FLOORS.flatMap(({ levels }) => levels)) expect(await descend(game)).toBe(id);
  await expect(game.heading('Credits')).toBeVisible();

  for (const { levels, optional = [], hidden } of FLOORS.filter(({ hidden }) => hidden)) {
    await game.enterByMap(optional[0]);
    for (const id of optional) expect(await descend(game)).toBe(id);
    await game.enterByMap(levels.filter((id) => castleRoom(id).secret)[0]);
    await descend(game, 'secret');
    expect(await descend(game)).toBe(hidden);
  }
  await game.visit('map');
  await expect(page.locator('.room.par')).toHaveCount(await page.locator('.room:not(.chamber)').count());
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
