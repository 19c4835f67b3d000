import { clickerOn, connectStick, touchUntil } from './support/devices';
import { CORRIDOR, FIRST, TUTORIAL } from './support/levels';
import { expect, PHONE, test } from './support/test';

test.use({ reducedMotion: 'reduce' });

test('a held key stops at the stairs', async ({ game, page }) => {
  await page.clock.install();
  await game.enter('castle/2-1');
  await page.keyboard.down('ArrowUp');
  await game.shows({ level: '1-7' });
  await page.clock.runFor(1500);
  await game.shows({ level: '1-7', moves: 0 });
});

test('so does a held stick, though it trembles', async ({ game, page }) => {
  await page.clock.install();
  await game.enter('castle/2-1');
  const tilt = await connectStick(page, 'standard', [0, -0.65]);
  await game.shows({ level: '1-7' });
  for (const y of [-0.55, -0.65]) await tilt(0, y);
  await page.clock.runFor(1500);
  await game.shows({ level: '1-7', moves: 0 });
});

test('a held Enter presses one button, and not the next to take the focus', async ({ game, page }) => {
  await game.open(CORRIDOR);
  await game.button('Menu').focus();
  await page.keyboard.down('Enter');
  await expect(game.button('Resume')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(game.button('Resume')).toBeFocused();
});

test('a pad with no standard mapping moves nobody, and the game says why', async ({ game, page }) => {
  await page.clock.install();
  await game.open(CORRIDOR);
  await connectStick(page, '', [1, 0]);
  await page.clock.runFor(1000);
  await game.shows({ moves: 0 });
  await expect(game.toasts).toContainText('controller');
});

test('a double click on Menu does not shut it again, but a later click does', async ({ game }) => {
  await game.open(CORRIDOR);
  const click = await clickerOn(game.button('Menu'));
  await click(0);
  await expect(game.button('Resume')).toBeVisible();
  await click(150, 2);
  await expect(game.button('Resume')).toBeVisible();
  await click(600);
  await expect(game.button('Resume')).toBeHidden();
});

test('quick clicks on one button all count', async ({ game }) => {
  await game.open(CORRIDOR);
  await game.play('rrrr');
  const click = await clickerOn(game.button('Undo'));
  for (const count of [1, 2, 3]) await click(count * 60, count);
  await game.shows({ moves: 1 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double click on Onward presses nothing on the next screen', async ({ game, page }) => {
    await game.enter(FIRST.address);
    await game.win(FIRST.solution);
    const click = await clickerOn(game.button('Onward'));
    await click(0);
    await game.button(/^Skip/).waitFor();
    const heard = await page.evaluateHandle(() => {
      const types: string[] = [];
      for (const type of ['pointerdown', 'click']) document.addEventListener(type, () => types.push(type), true);
      return types;
    });
    await click(150, 2);
    expect(await heard.jsonValue()).toEqual([]);
  });

  test('a tap on Activate does not press the card that appears under the finger', async ({ game, page }) => {
    await game.enter(TUTORIAL.address);
    await game.play(TUTORIAL.solution.slice(0, -1));
    const { x = 0, y = 0, width = 0, height = 0 } = (await game.button(/^Activate/).boundingBox()) ?? {};
    const clicks = await page.evaluateHandle(() => {
      const count = { given: 0, heard: 0 };
      addEventListener('click', () => count.given++, true);
      document.addEventListener('click', () => count.heard++, true);
      return count;
    });
    await touchUntil(page, { x: x + width / 2, y: y + height / 2 }, () => game.button('Onward').waitFor());
    await expect.poll(() => clicks.jsonValue()).toEqual({ given: 1, heard: 0 });
    await expect(game.button('Onward')).toBeVisible();
  });
});
