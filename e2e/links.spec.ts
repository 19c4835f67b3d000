import { CORRIDOR, room } from './support/levels';
import { expect, test } from './support/test';

const MARKUP = '<img src=x><b>bold</b>';

test('a cut-off or altered link says so', async ({ game, page }) => {
  await game.open(CORRIDOR);
  await game.press('Escape');
  const link = await game.copy('Copy a link');
  for (const damaged of [link.slice(0, -20), link.replace('link/1.', 'link/1.A')]) {
    await game.leaveBy(() => page.goto(damaged));
    await expect(page.getByRole('alert')).toContainText('cut off or has been altered');
  }
});

test('a shared replay can be watched, and its level kept', { tag: '@long' }, async ({ game, stranger }) => {
  await game.open({ ...CORRIDOR, title: 'Long Walk' });
  await game.win(CORRIDOR.solution);
  await stranger.page.goto(await game.copy('Share this replay'));
  await stranger.button('Watch the replay').click();
  await stranger.shows({ replay: 5 });
  await stranger.button('Stop watching').click();
  expect(await stranger.stored()).toEqual({});
  await stranger.button('Keep').click();
  await stranger.visit('editor/levels');
  await expect(stranger.heading('Long Walk')).toBeVisible();
});

test('markup in a title or a book stays text', async ({ game, page }) => {
  await game.open(room(['@k', '.>'], { title: MARKUP, legend: { k: { kind: 'book', text: MARKUP } } }));
  await game.play('rg');
  await expect(game.message).toHaveText(MARKUP);
  await expect(game.heading(MARKUP)).toBeVisible();
  await game.press('Escape');
  const link = await game.copy('Copy a link');
  for (const onward of [
    () => page.goto(link),
    () => game.button('Edit').click(),
    () => game.button('My levels').click(),
  ]) {
    await game.leaveBy(onward);
    await expect(game.heading(MARKUP)).toBeVisible();
  }
});
