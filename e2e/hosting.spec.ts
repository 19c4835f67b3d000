import { gzipSync } from 'node:zlib';
import { FIRST, TUTORIAL } from './support/levels';
import { expect, test } from './support/test';

test('the game works under a sub-path, and asks for nothing outside it', async ({ game, page, context, baseURL }) => {
  const site = new URL('/games/muscleman/', baseURL).href;
  await context.route('**', async (route) => {
    const url = route.request().url();
    if (!url.startsWith(site)) return route.fulfill({ status: 404 });
    return route.fulfill({ response: await route.fetch({ url: baseURL + url.slice(site.length) }) });
  });
  await page.goto(site);
  await game.button('Play').click();
  await game.isPainted();
  await game.press('KeyH', 'KeyH');
  await expect(game.message).toContainText('This matters next');
  await game.win(FIRST.solution);
  expect(await game.copy('Share this replay')).toContain(`${site}#/link/`);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});

test('the first room fetches neither the reactor nor the editor', async ({ game, page }) => {
  const fetched: Promise<string>[] = [];
  page.on('response', (response) => {
    const isScript = response.url().endsWith('.js');
    fetched.push(isScript ? response.text().then((code) => response.url() + code) : Promise.resolve(response.url()));
  });
  /** The rules, drawing and words of the reactor all name this event. */
  const giveaways = [/meltdown-looming/, /^\S*\/reactor-[^/]*\.(svg|mp3|js)/, /^\S*\/editor-/];
  const found = async () => {
    const files = await Promise.all(fetched);
    return giveaways.filter((sign) => files.some((file) => sign.test(file)));
  };
  await game.visit();
  await game.button('Play').click();
  await game.isPainted();
  await game.win(FIRST.solution);
  expect(await found()).toEqual([]);

  await game.enter(TUTORIAL.address);
  await game.visit('editor');
  expect(await found(), 'the signs are real').toEqual(giveaways);
});

for (const isThroughTitle of [false, true]) {
  test(`the first room needs at most 200 kB of gzipped script, ${isThroughTitle ? 'through the title' : 'by its address'}`, async ({
    game,
    page,
  }) => {
    // The solver is fetched a little later. Held back for good, it is shown not to be needed.
    await page.route('**/worker-*.js', () => {});
    const scripts: { body(): Promise<Buffer> }[] = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
    await game.visit(isThroughTitle ? '' : FIRST.address);
    if (isThroughTitle) await game.button('Play').click();
    await game.isPainted();
    const codes = await Promise.all(scripts.map((script) => script.body()));
    const bytes = codes.reduce((sum, code) => sum + gzipSync(code).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(200_000);
  });
}

test('the credits link to the licences of the code and the font', async ({ game, page, request }) => {
  await game.visit('ending/climb');
  await game.skipScene();
  const href = await page.getByRole('link', { name: /^Licences/ }).getAttribute('href');
  const licences = await (await request.get(href ?? '')).text();
  for (const name of ['pixi.js', 'howler', 'preact', 'zod', 'gifenc', '@fontsource/fredoka'])
    expect(licences).toContain(`## ${name} `);
  expect(licences).toContain('Permission is hereby granted');
  expect(licences).toContain('SIL OPEN FONT LICENSE');
});
