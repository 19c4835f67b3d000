import { FIRST, TUTORIAL } from './support/levels';
import { expect, test } from './support/test';

for (const { address, solution } of [FIRST, TUTORIAL]) {
  test(`${address}, left alone, asks for no frames`, { tag: '@long' }, async ({ game, page }) => {
    await page.clock.install();
    await game.enter(address);
    await game.play(solution.slice(0, -1));
    await page.clock.fastForward(15_000);
    await page.clock.runFor(15_000);
    const frames = await page.evaluateHandle(() => {
      const asked = { count: 0 };
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => {
        asked.count++;
        return request(draw);
      };
      return asked;
    });
    await page.clock.runFor(15_000);
    expect(await frames.jsonValue()).toEqual({ count: 0 });
    expect(
      await page.evaluate(
        () => document.getAnimations().filter((each) => each.effect?.getComputedTiming().endTime === Infinity).length,
      ),
    ).toBe(0);

    await game.press('KeyZ');
    expect((await frames.jsonValue()).count, 'the count is real').toBeGreaterThan(0);
  });
}
