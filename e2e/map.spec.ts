import { audit } from './support/axe';
import { connectGamepad, slide } from './support/devices';
import type { Game } from './support/game';
import { recordText } from './support/journeys';
import { castleRoom, FIRST, FLOORS, SECOND } from './support/levels';
import { expect, PHONE, test } from './support/test';

async function openMap(game: Game) {
  await game.visit('map');
  await game.page.locator('canvas[data-depth="view"]').waitFor();
}

const boxOf = async (game: Game, id: string) =>
  (await game.room(id).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };

/** How light the picture is over a room, from 0 to 255. */
const lightOf = (game: Game, id: string) =>
  game.room(id).evaluate((room) => {
    const canvas = document.querySelector('canvas[data-depth="view"]') as HTMLCanvasElement;
    const [box, frame] = [room, canvas].map((element) => element.getBoundingClientRect());
    const copy = new OffscreenCanvas(box.width, box.height).getContext('2d');
    copy?.drawImage(canvas, frame.x - box.x, frame.y - box.y);
    const data = copy?.getImageData(0, 0, box.width, box.height).data ?? [];
    const greens = [...data].filter((_, index) => index % 4 === 1);
    return greens.reduce((total, green) => total + green) / greens.length;
  });

const DESCENT = FLOORS.filter((chapter) => !('wingOf' in chapter));

test.describe('held still', () => {
  test.use({ reducedMotion: 'reduce' });

  test('a room is dark until it is seen, and what is unfound is not there at all', { tag: '@long' }, async ({
    game,
    page,
  }) => {
    await openMap(game);
    // The wings are shuttered.
    const listed = DESCENT.flatMap(({ levels, optional = [] }) => [...levels, ...optional]);
    const shown = await page.locator('[data-room]').evaluateAll((rooms) => rooms.map((room) => room.dataset.room));
    expect(shown).toEqual(listed);
    await expect(game.room(FIRST.id)).toHaveAccessibleName(/open, not yet seen/);
    const dark = await lightOf(game, FIRST.id);
    await game.room(FIRST.id).click();
    await game.shows({ level: FIRST.id });
    await expect(page.locator('.passing')).toHaveCount(0);
    await openMap(game);
    expect(await lightOf(game, FIRST.id)).toBeGreaterThan(dark + 30);

    const { levels, hidden = '' } = FLOORS[0];
    const [source] = levels.filter((id) => castleRoom(id).secret);
    await game.enter(`castle/${source}`);
    await game.win(castleRoom(source).secret);
    await openMap(game);
    await expect(game.room(source)).toHaveAccessibleName(/secret found/);
    await expect(game.room(hidden)).toHaveAccessibleName(/^Hidden room/);
  });

  test('keys, a gamepad and a mouse all get about, and the focus stays in view', async ({ game, page }) => {
    await openMap(game);
    await game.play('r');
    await expect(game.room(SECOND.id)).toBeFocused();
    const press = await connectGamepad(page);
    await press('d', 'd', 'd', 'd');
    await expect(page.locator('[data-room^="5-"]:focus')).toBeInViewport({ ratio: 1 });
    await press('g');
    await expect(game.toasts).toContainText(/to open/);

    await game.button('Whole castle').click();
    for (const { levels } of DESCENT) await expect(game.room(levels[0])).toBeInViewport({ ratio: 1 });
    const far = await boxOf(game, FIRST.id);
    await game.room(FIRST.id).hover();
    await page.mouse.wheel(0, -1000);
    await expect.poll(async () => (await boxOf(game, FIRST.id)).width).toBeGreaterThan(3 * far.width);
    const near = await boxOf(game, FIRST.id);
    await page.mouse.down();
    await page.mouse.move(far.x + far.width / 2 - 100, far.y + far.height / 2);
    await page.mouse.up();
    expect((await boxOf(game, FIRST.id)).x, 'a drag pans, and enters nothing').toBeCloseTo(near.x - 100, -1);
  });

  test('a remembered exit is one press, and Reset takes back what it did', { tag: '@long' }, async ({ game, page }) => {
    // The first leg of this journey drops a weight down a hole.
    const [{ solution = '' }] = FLOORS.flatMap(({ levels }) => levels)
      .flatMap((id) => Object.values(castleRoom(id).legend ?? {}) as { id?: string; solution?: string }[])
      .filter(({ id }) => id === 'juggling-pins');
    const [, id, moves] = solution.match(/^\[(.+?)\](\w+)/) ?? [];
    await game.enter(`castle/${id}`);
    await game.win(moves);
    async function reset() {
      await openMap(game);
      await game.button(/^Treasures/).click();
      await game.button('Reset').click();
      await expect(game.button('Reset')).toBeDisabled();
    }
    await game.goOnward();
    await reset();
    await audit(game, 'the treasures');
    await game.press('Escape');
    await game.room(id).press('Enter');
    await expect(game.button('Enter')).toBeFocused();
    await audit(game, 'a room’s panel');
    await game.press('Escape');
    await expect(game.room(id)).toBeFocused();
    await game.press('Enter');
    await game.leaveBy(() => page.getByRole('button', { name: /^Drop/ }).click());
    await game.board.waitFor();
    await reset();
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('fingers drag, pinch and tap', async ({ game, page }) => {
      await openMap(game);
      const before = await boxOf(game, FIRST.id);
      await slide(page, [{ x: 200, y: 400 }], [{ x: 160, y: 400 }]);
      await expect.poll(async () => (await boxOf(game, FIRST.id)).x).toBeCloseTo(before.x - 40, -1);
      const fingers = (apart: number) => [-1, 1].map((side) => ({ x: 180 + side * apart, y: 400 }));
      await slide(page, fingers(120), fingers(60));
      await expect.poll(async () => (await boxOf(game, FIRST.id)).width).toBeCloseTo(before.width / 2, 0);
      await game.room(SECOND.id).tap();
      // The way in from the map plays the scene that the stairs would have.
      await game.skipScene();
      await game.shows({ level: SECOND.id });
    });
  });
});

test('the view zooms into a room and travels by its stairs, and takes moves meanwhile', { tag: '@long' }, async ({
  game,
  page,
}) => {
  const profiler = await page.context().newCDPSession(page);
  const moves = () =>
    page.locator('.passing').evaluate((picture) => {
      const [, { transform } = { transform: 'none' }] =
        (picture.getAnimations()[0]?.effect as KeyframeEffect)?.getKeyframes().filter((frame) => frame.transform) ?? [];
      const { a: scale, e: across, f: down } = new DOMMatrix(`${transform}`);
      return { grows: scale > 1, across: Math.sign(across), down: Math.sign(down) };
    });
  await game.visit();
  await game.store('muscleman/told/scene-welcome', recordText({}));
  await game.visit();
  await openMap(game);
  // Held at their start, so that what follows happens during them however slow the machine.
  await profiler.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await game.press('Enter');
  await expect.poll(moves).toMatchObject({ grows: true });
  await game.win(FIRST.solution);
  await game.button('Onward').press('Space');
  await game.shows({ level: SECOND.id });
  await expect.poll(moves).toMatchObject({ grows: false });
  expect(await moves()).not.toMatchObject({ across: 0, down: 0 });
  await game.play(SECOND.solution[0]);
  await game.shows({ moves: 1 });
  await profiler.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(page.locator('.passing')).toHaveCount(0);
});
