import type { Page } from '@playwright/test';

type Point = { x: number; y: number };

/** Puts fingers down at one set of points, slides them to another and lifts them. */
export async function slide(page: Page, from: Point[], to: Point[]) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  await touch('touchStart', from);
  await touch('touchMove', to);
  await touch('touchEnd', []);
  await screen.detach();
}

const FLICKS: Record<string, Point> = {
  u: { x: 180, y: 240 },
  d: { x: 180, y: 360 },
  l: { x: 120, y: 300 },
  r: { x: 240, y: 300 },
};

/** Flicks a finger from the middle of a phone's board, once for each of these letters. */
export async function swipe(page: Page, letters: string) {
  for (const letter of letters) await slide(page, [{ x: 180, y: 300 }], [FLICKS[letter]]);
}

/** Buttons of the standard layout, by the letter of their move or by what they do. */
const BUTTONS: Record<string, number> = { g: 0, undo: 1, q: 4, e: 5, menu: 9, u: 12, d: 13, l: 14, r: 15 };

/** Connects a gamepad, and returns a way to press its buttons. Each is down for one reading, so none repeats. */
export async function connectGamepad(page: Page) {
  const readings = await page.evaluateHandle(() => {
    const coming: number[] = [];
    navigator.getGamepads = () => {
      const down = coming.shift();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
      return [{ mapping: 'standard', axes: [0, 0], buttons } as unknown as Gamepad];
    };
    dispatchEvent(new Event('gamepadconnected'));
    return coming;
  });
  return async (...names: string[]) => {
    const presses = names.flatMap((name) => [BUTTONS[name], -1]);
    await readings.evaluate((coming, presses) => coming.push(...presses), presses);
    await page.waitForFunction((coming) => coming.length === 0, readings);
  };
}
