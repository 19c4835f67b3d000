import { expect, test } from './support/test';

const TITLE = '<b>Key</b> and Door';

const CASTLE = {
  format: 2,
  game: 'castle',
  title: TITLE,
  author: 'Ann',
  rooms: [
    {
      map: ['Vxb'],
      legend: {
        V: { kind: 'stairs-down', to: 'a/b#', spawn: 'in', ramp: true },
        x: { kind: 'player', facing: 'right' },
      },
    },
    {
      id: 'a/b#',
      map: ['>@s.B*'],
      legend: { s: { kind: 'spawn', id: 'in', facing: 'right' }, '*': { kind: 'treasure', id: 'cup' } },
    },
  ],
};

test('a castle in a link is played to its end, and its treasure taken by a ramp', { tag: '@long' }, async ({
  game: author,
  stranger: game,
}) => {
  await author.open(CASTLE);
  await author.press('Escape');
  await author.leaveBy(() => author.button('Castle map').click());
  const { page } = game;
  await page.goto(await author.copy('Copy a link'));
  await expect(game.heading(TITLE)).toBeVisible();
  await game.leaveBy(() => game.button('Play').click());
  for (const level of ['1', 'a/b#']) {
    await game.shows({ level });
    await game.win('l');
    await game.goOnward();
  }
  await expect(page.getByText('0 of 1 treasure found')).toBeVisible();

  await game.button('Castle map').click();
  await game.leaveBy(() => page.locator('[data-room="1"]').click());
  await game.shows({ level: '1' });
  await game.play('gl');
  await game.shows({ level: 'a/b#' });
  await game.reload();
  await game.play('rrr');
  await expect(page.getByLabel('Treasure', { exact: true })).toContainText('1 of 1 found');
});
