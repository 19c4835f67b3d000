import type { IncomingMessage } from 'node:http';
import type { Page } from '@playwright/test';
import { pageSaying, release, test, unreachable } from './support/host';
import { FIRST, SECOND, TUTORIAL } from './support/levels';
import { expect } from './support/test';

test.use({ expectedErrors: /Failed to load resource|fetching the script/ });

const isStored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 0 });

const versionIn = async (page: Page) => (await page.locator('script').getAttribute('src'))?.split('.').at(-2);

/** The releases that have scripts in the browser's caches. */
const storedVersions = (page: Page) =>
  page.evaluate(async () => {
    const files = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return [...new Set(files.flat().flatMap(({ url }) => url.match(/\.(\w+)\.js$/)?.[1] ?? []))].sort();
  });

test('everything works offline after one visit, though the network dropped twice in it', { tag: '@long' }, async ({
  game,
  page,
  host,
}) => {
  /** Serves the game until a file of this kind is asked for, and then nothing. */
  const dropAt = (file: RegExp) =>
    new Promise<void>((dropped) =>
      host.serve((request, response) => {
        if (!file.test(request.url ?? '')) return release('one')(request, response);
        host.serve(unreachable);
        unreachable(request, response);
        setTimeout(dropped, 500);
      }),
    );
  await Promise.all([dropAt(/sw\.js$/), game.visit()]);
  await dropAt(/\.mp3$/);
  host.serve(release('one'));
  await isStored(page);

  host.serve(unreachable);
  await page.reload();
  for (const { address, solution } of [SECOND, TUTORIAL]) {
    await game.enter(address);
    await game.isPainted();
    await game.win(solution);
  }
  await game.enter('endless/gentle/stairs/1');
  for (const address of ['camp', 'classic', 'editor']) {
    await game.visit(address);
    await expect(game.heading('Something did not load')).toBeHidden();
  }
});

test('a reload brings an update, while a tab of the old version plays on', { tag: '@long' }, async ({
  game,
  page,
  host,
}) => {
  await game.visit();
  await isStored(page);
  const old = await game.newTab();
  await old.enter(FIRST.address);
  await old.play(FIRST.solution[0]);

  host.serve(release('two'));
  const takeover = await old.page.evaluateHandle(() => ({
    done: new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true))),
  }));
  await page.reload();
  expect(await versionIn(page)).toBe('two');
  await takeover.evaluate(({ done }) => done);

  host.serve(unreachable);
  await page.reload();
  expect(await versionIn(page), 'offline').toBe('two');
  await old.win(FIRST.solution.slice(1));
  await old.enter(TUTORIAL.address);
  expect(await versionIn(old.page)).toBe('one');

  await old.page.close();
  await page.reload();
  await expect.poll(() => storedVersions(page)).toEqual(['two']);
});

test('the game answers for a host that is down, but not for another page or another site', { tag: '@long' }, async ({
  game,
  page,
  host,
}) => {
  await game.enter(FIRST.address);
  await game.play(FIRST.solution[0]);
  await isStored(page);

  host.serve(pageSaying('Bad gateway', 502));
  await game.reload();
  const unanswered: IncomingMessage[] = [];
  host.serve((request) => unanswered.push(request));
  await game.reload();
  for (const request of unanswered) request.socket.destroy();

  host.serve(pageSaying('Recipes'));
  for (const address of ['recipes', 'assets/recipes.html', 'icon.svg', '']) {
    await page.goto(`./${address}`);
    await expect(game.heading('Recipes'), address).toBeVisible();
  }
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);

  host.serve(release('one'));
  await page.goto('about:blank');
  await game.enter(FIRST.address);
  await game.shows({ moves: 1 });
});
