import type { Game } from './support/game';
import { castleRoom, FLOORS } from './support/levels';
import { expect, test } from './support/test';

test.use({ viewport: { width: 640, height: 480 } });

/** Wins the room that should be open, and takes its stairs. */
async function descend(game: Game, id: string, way: 'solution' | 'secret' = 'solution') {
  await test.step(`${id}, by its ${way}`, async () => {
    await game.shows({ level: id, moves: 0 });
    await game.win(castleRoom(id)[way]);
    await game.leaveBy(() => game.press('Space'));
  });
}

async function chooseOnMap(game: Game, id: string) {
  await game.visit('map');
  await game.page.locator(`a[href="#/castle/${id}"]`).click();
}

test('the whole castle is played from the title to the ending, and then its other rooms', async ({ game, page }) => {
  test.slow();
  await game.visit();
  await game.button('Play').click();
  for (const id of FLOORS.flatMap(({ levels }) => levels)) await descend(game, id);
  await expect(game.heading('Credits')).toBeVisible();

  for (const { levels, optional = [], hidden } of FLOORS) {
    for (const id of optional) {
      await chooseOnMap(game, id);
      await descend(game, id);
    }
    if (!hidden) continue;
    const [duckRoom] = levels.filter((id) => castleRoom(id).secret);
    await chooseOnMap(game, duckRoom);
    await descend(game, duckRoom, 'secret');
    await descend(game, hidden);
  }
  await game.visit('map');
  await expect(page.locator('.token:not(.par)')).toHaveCount(0);
});
