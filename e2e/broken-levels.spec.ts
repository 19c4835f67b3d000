import { CORRIDOR, FIRST, reactorLevel, room, TUTORIAL } from './support/levels';
import { expect, test } from './support/test';

const BROKEN: [contents: object | string, complaint: RegExp][] = [
  [JSON.stringify(CORRIDOR).slice(0, 40), /line 1/],
  [room(['@.?']), /cell \[2, 0\].*"\?"/],
  [room(['@.x'], { legend: { x: 'dragon' } }), /dragon/],
  [room(['..>']), /player/],
  [room(['@.@']), /player/],
  [room(['@x>'], { legend: { x: ['box', 'heavy'] } }), /cell \[1, 0\]/],
  [{ ...CORRIDOR, format: 99 }, /newer/],
  [room([`@${'.'.repeat(500)}`]), /limit/],
  [{ ...reactorLevel(TUTORIAL.id), map: ['@D.R'], layers: {} }, /door/],
  ['', /empty/],
];

test('a broken level gets a screen that names file, place and cause, and leads back', { tag: '@long' }, async ({
  game,
  page,
}) => {
  await game.enter(FIRST.address);
  await game.play(FIRST.solution[0]);
  for (const [contents, complaint] of BROKEN) {
    await game.offer(contents, 'broken.json');
    await expect(page.getByRole('alert')).toHaveText(/^broken\.json/);
    await expect(page.getByRole('alert')).toHaveText(complaint);
    await game.button('Go back').click();
    await game.shows({ level: FIRST.id, moves: 1 });
  }
});

test('an address that leads nowhere says so, and leads back', async ({ game }) => {
  for (const address of ['attic', 'castle/99', 'reactor/99', 'daily/never', 'endless/x', 'classic/x', 'link/x']) {
    await game.visit(address);
    await expect(game.heading('That cannot be opened')).toBeVisible();
    await game.leaveBy(() => game.press('Enter'));
    await expect(game.heading('That cannot be opened')).toBeHidden();
  }
});
