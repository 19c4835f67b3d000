import { FIRST, SECOND, TUTORIAL } from './support/levels';
import { test } from './support/test';

test('one key opens the first room, whose stairs lead to the second; the reactor starts too', async ({ game }) => {
  await game.visit();
  await game.press('Enter');
  await game.isPainted();
  await game.win(FIRST.solution);
  await game.button('Onward').click();
  await game.skipScene();
  await game.shows({ level: SECOND.id });

  await game.enter(TUTORIAL.address);
  await game.isPainted();
  await game.win(TUTORIAL.solution);
});
