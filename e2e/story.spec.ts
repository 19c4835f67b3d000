import { audit } from './support/axe';
import type { Game } from './support/game';
import { recordText, solveEveryRoom } from './support/journeys';
import { COLLECTION, FIRST, GROUPS, SECOND } from './support/levels';
import { expect, test } from './support/test';

test.use({ viewport: { width: 640, height: 560 }, reducedMotion: 'reduce' });

async function winFirstRoom(game: Game) {
  await game.enter(FIRST.address);
  await game.win(FIRST.solution);
  await game.button('Onward').click();
}

async function doors(game: Game) {
  await game.visit();
  await game.button('More').click();
  await game.button('Castle').waitFor();
  return game.page.locator('.doors a').allInnerTexts();
}

test('the premise follows the first room once, by a press or at reading pace, and takes no move', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await winFirstRoom(game);
  await expect(game.narration).toContainText('Mrs Pell: You will be the strongman.');
  await game.press('Space');
  await expect(game.narration).toContainText(/greets an iron weight\. The Baron: .*lift the spirits/);
  await expect(async () => {
    await page.clock.fastForward(3000);
    expect(await game.narration.innerText()).toContain('That is a weight');
  }).toPass();
  await page.keyboard.down('ArrowRight');
  await game.skipScene();
  await game.shows({ level: SECOND.id });
  await page.clock.runFor(600);
  await page.keyboard.up('ArrowRight');
  await game.shows({ moves: 0 });
  await winFirstRoom(game);
  await game.shows({ level: SECOND.id });
});

test('a press during the action brings its line on, and misses none', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.visit('ending/castle');
  await expect(game.narration).toContainText('The very large kettle.');
  const heard = await game.button(/^Next/).evaluate(async (next: HTMLElement) => {
    for (let presses = 0; presses < 3; presses++) next.click();
    await new Promise(requestAnimationFrame);
    return document.querySelector('[data-narration]')?.textContent;
  });
  expect(heard).toContain('It is the shoulders.');
});

test('More gains the story, the camp and the reactor as they are reached', async ({ game, page }) => {
  expect(await doors(game)).toEqual(['Castle', 'Daily', 'Classic', 'Shared', 'Editor']);
  await game.store('muscleman/result/castle/1-7', recordText({ solved: true }));
  expect(await doors(game)).toEqual(['Castle', 'Story', 'Camp', 'Daily', 'Classic', 'Shared', 'Editor']);
  await game.button('Story').click();
  await expect(page.locator('.playbill button')).toHaveText(['The show is off']);
  await game.button('The show is off').click();
  await game.skipScene();
  await expect(game.button('The show is off')).toBeFocused();
  await game.store('muscleman/result/castle/9-3', recordText({ solved: true }));
  await game.visit();
  expect(await doors(game)).toContain('Reactor');
});

test('Continue returns to a classic level', async ({ game }) => {
  await game.offer(COLLECTION);
  await game.button('1').click();
  await game.shows({ level: '1' });
  await game.win('r');
  await game.visit();
  await game.button('Continue').click();
  await game.shows({ level: '1' });
});

test('Continue plays a scene that is due, and follows the tab that was last played in', { tag: '@long' }, async ({
  game,
}) => {
  await game.enter(FIRST.address);
  await game.play(FIRST.solution[0]);
  const other = await game.newTab();
  await other.enter('castle/1-3');
  await game.win(FIRST.solution.slice(1));
  await game.visit();
  await game.button('Continue').click();
  await game.skipScene();
  await game.shows({ level: '1-2' });
});

test('a scene whose pictures do not load gives way to the room', async ({ game, page }) => {
  await page.route('**/cast-*', (route) => route.fulfill({ body: '' }));
  await winFirstRoom(game);
  await game.shows({ level: SECOND.id });
});

// Large text leaves less room on its side; upright, it would keep all speech to the far wall.
for (const { textSize, ...viewport } of [
  { width: 360, height: 640, textSize: 16 },
  { width: 740, height: 290, textSize: 21 },
]) {
  test(`every line of every scene is in view at ${viewport.width}×${viewport.height}`, { tag: '@long' }, async ({
    game,
    page,
  }) => {
    test.setTimeout(120_000);
    await page.setViewportSize(viewport);
    await game.setTextSize(textSize);
    await game.visit();
    await game.store(`muscleman/result/reactor/${GROUPS.at(-1)?.levels.at(-1)}`, recordText({ solved: true }));
    await solveEveryRoom(game);
    await game.visit('story');
    await expect(page.locator('.playbill button')).toHaveCount(16);
    for (const scene of await page.locator('.playbill button').all()) {
      await scene.click();
      await page.locator('.speech p').waitFor();
      while (await game.button(/^Skip/).isVisible()) {
        await expect(page.locator('.speech p')).toBeInViewport({ ratio: 0.99 });
        await game.button(/^Next/).click();
      }
    }
    await game.visit('ending/reactor');
    await game.skipScene();
    await expect(game.heading('Credits')).toBeVisible();
    await audit(game, 'the credits');
  });
}
