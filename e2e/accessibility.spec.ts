import { audit } from './support/axe';
import { COLLECTION, FIRST, MOAT, TUTORIAL } from './support/levels';
import { expect, PHONE, test } from './support/test';

test.use({ reducedMotion: 'reduce' });

test('axe finds nothing on the menus', { tag: '@long' }, async ({ game }) => {
  for (const address of [
    '',
    'map',
    'reactor',
    'daily',
    'classic',
    'camp',
    'ending/castle',
    'ending/circus',
    'ending/climb',
    'ending/power',
    'ending/reactor',
    'story',
    'attic',
  ]) {
    await game.visit(address);
    await audit(game, `#/${address}`);
  }
  await game.offer(COLLECTION);
  await audit(game, 'a collection');
});

test('axe finds nothing in the dialogs', async ({ game, page }) => {
  await game.open('#####\n#@$.#\n#####');
  await game.press('Escape');
  await page.getByText('Moves as LURD').click();
  await audit(game, 'the pause menu');
  await game.button('Settings').click();
  await audit(game, 'settings');
  await game.button('Controls').click();
  await audit(game, 'controls');
});

test('axe finds nothing in play', { tag: '@long' }, async ({ game, page }) => {
  await game.open(MOAT);
  await game.play('rr');
  await game.press('KeyH');
  await game.button(/^Undo to safety/).waitFor();
  await audit(game, 'a lost room');
  await game.press('KeyR');
  await game.win(MOAT.solution);
  const link = await game.copy('Share this replay');
  await audit(game, 'a finished room, with a notice');
  await game.leaveBy(() => page.goto(link));
  await audit(game, 'a shared link');
  await game.button('Watch the replay').click();
  await audit(game, 'a replay');
  await game.enter(TUTORIAL.address);
  await audit(game, 'the reactor');
});

test('axe finds nothing in the editor', async ({ game }) => {
  await game.visit('editor/levels');
  await game.button('New reactor level').click();
  await game.board.waitFor();
  for (const panel of ['Shape', 'Details', 'Ideas']) {
    await game.button(panel).click();
    await audit(game, `the editor’s ${panel}`);
  }
  await game.visit('editor/levels');
  await audit(game, 'my levels');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('axe finds nothing, and no screen is wider than the window', { tag: '@long' }, async ({ game, page }) => {
    for (const address of ['', 'map', 'camp', 'editor', FIRST.address, TUTORIAL.address]) {
      await game.visit(address);
      await audit(game, `#/${address}`);
      expect.soft(await page.locator('main').evaluate((main) => main.scrollWidth), address).toBe(PHONE.viewport.width);
    }
  });
});
