import { CORRIDOR, FIRST, MOAT, TUTORIAL } from './support/levels';
import { expect, test } from './support/test';

test('the board is drawn again after its graphics context is lost', async ({ game, page }) => {
  await page.addInitScript(() => {
    const canvases = new Set<HTMLCanvasElement>();
    HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
      apply(getContext, canvas, options) {
        canvases.add(canvas);
        return Reflect.apply(getContext, canvas, options);
      },
    });
    // A page cannot make a real loss happen. This is its effect: every canvas is wiped, and then told.
    addEventListener('lose-graphics', () => {
      for (const canvas of canvases) canvas.getContext('2d')?.reset();
      for (const type of ['contextlost', 'contextrestored'])
        for (const canvas of canvases) canvas.dispatchEvent(new Event(type));
    });
  });
  await game.open(CORRIDOR);
  await game.isPainted();
  await page.evaluate(() => dispatchEvent(new Event('lose-graphics')));
  await game.isPainted();
  await game.win(CORRIDOR.solution);
});

test('with no audio device, the game plays in silence', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct() {
        throw new DOMException('There is no audio device.', 'NotSupportedError');
      },
    });
  });
  await game.visit();
  await game.button('Play').click();
  await page.waitForFunction(() => 'Howler' in window);
  await game.board.waitFor();
  await game.win(FIRST.solution);
});

test('a crashed solver says so, and the next hint starts another', async ({ game, page }) => {
  const crash = { contentType: 'text/javascript', body: 'onmessage = () => { throw new Error("crashed on purpose") }' };
  await page.route('**/worker-*.js', (route) => route.fulfill(crash), { times: 1 });
  await game.open({ ...MOAT, nudge: undefined });
  await game.press('KeyH');
  await expect(game.message).toContainText('The hint search stopped');
  await game.press('KeyH');
  await expect(game.message).toContainText('This matters next');
});

test.describe('a file that does not arrive', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  for (const [what, files] of [
    ['a picture', '**/reactor-*.svg'],
    ['the drawing code', /reactor-[\w-]{8}\.js/],
    ['the levels', '**/reactor-files-*.js'],
  ] as const) {
    test(`${what}: the game says what to do, and one more try works`, { tag: '@long' }, async ({ game, page }) => {
      await page.route(files, (route) => route.abort());
      await game.visit(TUTORIAL.address);
      await expect(page.getByRole('alert')).toContainText('Check your connection');
      await page.unroute(files);
      await game.button('Try again').click();
      await game.isPainted();
      await game.win(TUTORIAL.solution);
    });
  }

  test('sounds and lettering: the game plays without', async ({ game, page }) => {
    await page.route('**/*.{mp3,woff2}', (route) => route.abort());
    await game.enter(FIRST.address);
    await game.win(FIRST.solution);
    await game.button('Onward').click();
  });
});
