import { expect, test } from './support/engines';
import { COLLECTION, FIRST, SECOND, TUTORIAL } from './support/levels';
import { difference, pictureOf } from './support/pictures';
import { BOARD } from './support/tourist';

const DAILY = 'daily/2030-06-03';
/** Smoothing leaves up to 0.15% of a board different. Seams between tiles make it 0.8% or more. */
const MOST_DIFFERENCE = 0.004;

for (const engine of ['Firefox', 'WebKit'] as const) {
  test(`${engine} plays every screen`, { tag: '@long' }, async ({ start }) => {
    const tourist = await start(engine);
    const { tab } = tourist;

    await test.step('a move survives a reload', async () => {
      await tab.press('Enter');
      await tourist.seesPainting();
      await tourist.play(FIRST.solution[0]);
      await tourist.sees(`${BOARD}[data-moves="1"]`);
      await tab.reload();
      await tourist.arrive(`${BOARD}[data-moves="1"]`);
    });

    await test.step('a room is won, and the first Share copies a link that plays', async () => {
      await tourist.play(FIRST.solution.slice(1));
      await tourist.sees(`${BOARD}[data-status="won"]`);
      const link = await tourist.copy('Share this replay');
      await tourist.click('Onward');
      await tourist.sees('.speech', 'Mrs Pell');
      await tab.click('//button[starts-with(normalize-space(), "Skip")]');
      await tourist.sees(`${BOARD}[data-level="${SECOND.id}"]`);
      await tourist.visit(link.split('#/')[1], 'h1', FIRST.title);
      await tourist.click('Watch the replay');
      await tourist.sees(`${BOARD}[data-replay]:not([data-replay="0"])`);
    });

    await test.step('a hint, the pause menu and the settings', async () => {
      await tourist.visit(SECOND.address, BOARD);
      for (const key of ['KeyH', 'KeyH']) await tab.press(key);
      await tourist.sees('.message', 'This matters next');
      await tab.press('Escape');
      await tourist.click('Settings');
      await tourist.click('Controls');
      await tourist.sees('dialog[open] h2', 'Controls');
    });

    await test.step('the reactor', async () => {
      await tourist.visit(TUTORIAL.address, BOARD);
      await tourist.seesPainting();
      await tourist.play(TUTORIAL.solution);
      await tourist.sees(`${BOARD}[data-status="won"]`);
    });

    await test.step('the editor and its playtest', async () => {
      await tourist.visit('editor/levels', 'h1', 'My levels');
      await tourist.click('New reactor level');
      await tourist.seesPainting();
      await tourist.click('Playtest');
      await tourist.sees(`${BOARD}[data-status="playing"]`);
    });

    await test.step('a classic collection', async () => {
      await tourist.visit('classic', 'h1', 'Classic Sokoban');
      await tab.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'crates.sok'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }, COLLECTION);
      await tourist.sees('h1', 'Three Crates');
      await tab.click('//a[starts-with(@href, "#/classic/")]');
      await tourist.sees(BOARD);
      await tourist.play('r');
      await tourist.sees(`${BOARD}[data-status="won"]`);
    });

    await test.step('the other screens', async () => {
      await tourist.visit('map', `[data-room="${SECOND.id}"]`);
      await tourist.visit('reactor', `a[href="#/${TUTORIAL.address}"]`);
      await tourist.visit('daily', 'main', 'Streak');
      for (const address of ['endless/gentle/stairs/1', 'camp']) {
        await tourist.visit(address, 'canvas');
        await tourist.seesPainting();
      }
      for (const story of ['castle', 'power', 'reactor', 'climb'])
        await tourist.visit(`ending/${story}`, '.ending .speech');
      await tourist.visit('attic', '[role=alert]', 'nothing at this address');
    });
  });
}

// WebKitGTK scales only by whole numbers.
for (const [engine, zoom] of [
  ['Firefox', 1],
  ['Firefox', 1.25],
  ['WebKit', 1],
  ['WebKit', 2],
] as const) {
  test(`${engine} at ${zoom * 100}% draws the boards, and makes the daily room, as Chromium does`, {
    tag: '@long',
  }, async ({ start }) => {
    const tourists = [await start(engine, zoom), await start('Chromium', zoom)];
    for (const tourist of tourists) {
      await tourist.click('Settings');
      await tourist.click('Reduce motion');
    }
    for (const address of [FIRST.address, TUTORIAL.address, DAILY]) {
      const [theirs, chromiums] = await Promise.all(tourists.map((tourist) => pictureOf(tourist, address)));
      expect.soft(difference(theirs, chromiums), address).toBeLessThan(MOST_DIFFERENCE);
    }
    const links = [];
    for (const tourist of tourists) {
      await tourist.tab.press('Escape');
      links.push(await tourist.copy('Copy a link'));
    }
    expect(links[0]).toContain('#/link/');
    expect(links[0], 'the daily room').toBe(links[1]);
  });
}
