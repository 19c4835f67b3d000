import type { Locator, Page } from '@playwright/test';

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
const BUTTONS: Record<string, number> = { g: 0, undo: 1, q: 4, e: 5, x: 7, menu: 9, u: 12, d: 13, l: 14, r: 15 };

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

/** Connects a pad whose stick is held somewhere, and returns a way to move it that waits until the game has had time to look. */
export async function connectStick(page: Page, mapping: string, axes: number[]) {
  const pad = await page.evaluateHandle(
    (pad) => {
      navigator.getGamepads = () => [pad as unknown as Gamepad];
      dispatchEvent(new Event('gamepadconnected'));
      return pad;
    },
    { mapping, axes, buttons: [] },
  );
  return async (...to: number[]) => {
    await pad.evaluate((pad, axes) => Object.assign(pad, { axes }), to);
    await page.clock.runFor(50);
  };
}

/** Presses a key as a keyboard of any layout would. Returns whether the browser was left to act on it. */
export const typeKey = (page: Page, code: string, key: string, more: Record<string, boolean> = {}) =>
  page.evaluate(
    (init) => {
      const [isLeft] = ['keydown', 'keyup'].map((type) =>
        document.activeElement?.dispatchEvent(new KeyboardEvent(type, init)),
      );
      return isLeft;
    },
    { ...more, code, key, bubbles: true, cancelable: true },
  );

/**
 * Returns a way to click the middle of a control, again and again. Each click is stamped as coming so many milliseconds
 * after the first, however long the page takes in between.
 */
export async function clickerOn(control: Locator) {
  await control.hover();
  const { x, y } = await control.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });
  const mouse = await control.page().context().newCDPSession(control.page());
  const start = Date.now();
  return async (afterMs: number, clickCount = 1) => {
    const timestamp = (start + afterMs) / 1000;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await mouse.send('Input.dispatchMouseEvent', { type, x, y, timestamp, button: 'left', clickCount });
  };
}

/** Puts a finger on a point, and lifts it once something else has been waited for. */
export async function touchUntil(page: Page, { x, y }: Point, done: () => Promise<unknown>) {
  const screen = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
  await done();
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.08 });
}
