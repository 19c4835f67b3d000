import type { Page } from '@playwright/test';
import { fingerprint } from '../src/formats/write-level';
import { campaign, report, sum } from './measure';
import { importSave, type Records } from './saves';
import { frameGapsDuring, type Visit } from './site';

const FRAMES = 240;

/** Every room won by its stored solution, and so seen. */
export async function everyRoomWon(): Promise<Records> {
  const results = (await campaign('castle')).map((level) => {
    const { id, solution = '' } = level.details;
    const best = { [fingerprint(level)]: { cost: solution.length, moves: solution } };
    return [`result/castle/${id}`, { at: 0, solved: true, best }];
  });
  return Object.fromEntries(results);
}

/** Runs `step`, the text of a function of how far along it is, once a frame. Events sent from outside come less often. */
const everyFrame = (page: Page, step: string) =>
  page.evaluate(`(async () => {
    const frame = document.querySelector('.map-frame');
    const send = (Kind, type, more) =>
      frame.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, view: window, clientX: 640, clientY: 400, ...more }));
    for (let count = 0; count <= ${FRAMES}; count++) {
      (${step})(count / ${FRAMES});
      await new Promise(requestAnimationFrame);
    }
  })()`);

const DRAG = `(share) => send(MouseEvent, share === 0 ? 'mousedown' : share === 1 ? 'mouseup' : 'mousemove', {
  clientX: 640 + 500 * Math.sin(share * 4 * Math.PI),
  clientY: 400 + 500 * Math.sin(share * 2 * Math.PI),
})`;
/** From the whole castle in to a single room, and out again. */
const WHEEL = `(share) => send(WheelEvent, 'wheel', { deltaY: share < 0.5 ? -15 : 15 })`;

async function moving(page: Page, name: string, step: string) {
  await page.waitForTimeout(2000);
  const gaps = await frameGapsDuring(page, () => everyFrame(page, step));
  // To a tenth, since a screen's 60 is never exact.
  report(name, Math.round((10_000 * gaps.length) / sum(gaps)) / 10, 'frames a second', { least: 60 });
  report('  the longest frame', Math.max(...gaps), 'ms');
}

export const map = (visit: Visit) =>
  visit(async (game) => {
    const { page } = game;
    await importSave(game, await everyRoomWon());
    const started = performance.now();
    await game.visit('map');
    for (const [name, depth] of Object.entries({ 'what is in view': 'view', 'the whole castle': 'castle' })) {
      await page.locator(`canvas[data-depth="${depth}"]`).waitFor({ state: 'attached' });
      report(`Opening the map with every room seen, until ${name} is painted`, performance.now() - started, 'ms');
    }
    await moving(page, 'Panning close up', DRAG);
    await game.button('Whole castle').click();
    await moving(page, 'Zooming from the whole castle to one room and back', WHEEL);
    await game.button('Zoom in').click();
    await moving(page, 'Panning from far off', DRAG);
  });
