import { FIRST, SECOND } from './support/levels';
import { expect, test } from './support/test';

const RESULT = `muscleman/result/${FIRST.address}`;
const ATTEMPT = `muscleman/attempt/${FIRST.address}`;

test('closing the tab straight after a move keeps that move', async ({ game, page }) => {
  const later = await game.newTab();
  await game.enter(SECOND.address);
  await game.play(SECOND.solution[0]);
  await page.close();
  await later.visit();
  await later.button('Continue').click();
  await later.shows({ level: SECOND.id, moves: 1 });
});

test('two tabs each keep what the other has solved', async ({ game }) => {
  const other = await game.newTab();
  await game.enter(FIRST.address);
  await other.enter(SECOND.address);
  await game.win(FIRST.solution);
  await other.win(SECOND.solution);
  await other.hasSolved(FIRST.id);
  await game.page.reload();
  for (const { id } of [FIRST, SECOND]) await game.hasSolved(id);
});

test('the same room in two tabs is one attempt', async ({ game }) => {
  const other = await game.newTab();
  await game.enter(SECOND.address);
  await other.enter(SECOND.address);
  await game.play(SECOND.solution.slice(0, 2));
  await other.shows({ moves: 2 });
  await other.play(SECOND.solution[2]);
  await game.shows({ moves: 3 });
});

test('the same draft in two tabs keeps what each has drawn', async ({ game }) => {
  await game.enter('editor');
  await game.click([2, 2]);
  const other = await game.newTab();
  await other.enter('editor');
  await game.click([3, 2]);
  await expect(other.button('Undo')).toBeEnabled();
  await other.click([4, 2]);
  await expect.poll(async () => Object.values(await game.stored()).join()).toContain('"#.###...#"');
});

test('arriving by stairs restarts a paused room, and undo brings the attempt back', async ({ game }) => {
  await game.enter(SECOND.address);
  await game.play(SECOND.solution.slice(0, 2));
  await game.enter(FIRST.address);
  await game.win(FIRST.solution);
  await game.button('Onward').click();
  await game.shows({ level: SECOND.id, moves: 0 });
  await game.press('KeyZ');
  await game.shows({ moves: 2 });
});

const STORAGE_FAULTS = {
  blocked: () => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  },
  full: () => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
    }
  },
};

for (const [state, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${state}, the game plays on and says once that it cannot save`, async ({ game, page }) => {
    await page.addInitScript(cause);
    await game.visit(FIRST.address);
    await expect(game.toasts).toHaveText([/cannot save/]);
    await game.button('Dismiss').click();
    await game.board.waitFor();
    await game.win(FIRST.solution);
    expect(await game.toasts.count()).toBe(0);
    await game.hasSolved(FIRST.id);
    await game.visit('camp');
    await game.open('#####\n#@$.#\n#####');
    await game.win('r');
  });
}

for (const [kind, text, words] of [
  ['an unreadable', '{"save":"muscleman","for', /could not be read/],
  ['a newer', '{"save":"muscleman","format":99,"record":{}}', /newer version/],
] as const) {
  test(`${kind} save is kept as it is, while the last good copy stands in and play is saved`, async ({ game }) => {
    await game.enter(FIRST.address);
    await game.win(FIRST.solution);
    for (const key of [RESULT, ATTEMPT]) await game.store(key, text);
    await game.page.reload();
    await expect(game.toasts).toHaveText([words]);
    await game.hasSolved(FIRST.id);
    await game.enter(FIRST.address);
    await game.play(FIRST.solution[0]);
    await game.reload();
    await game.shows({ moves: 1 });
    await game.win(FIRST.solution.slice(1));
    expect(await game.stored()).toMatchObject({ [RESULT]: text, [ATTEMPT]: text });
  });
}

test('when an update changes a room, its attempt restarts and its having been solved stands', async ({
  game,
  page,
}) => {
  await game.enter(FIRST.address);
  await game.win(FIRST.solution);
  await game.reload();
  await game.play(FIRST.solution[0]);
  await page.route('**/castle-files-*.js', async (route) => {
    const response = await route.fetch();
    const withExtraWall = (await response.text()).replace(/\bmap:\[(.)/g, 'map:[$1#$1,$1');
    await route.fulfill({ response, body: withExtraWall });
  });
  await game.reload();
  await game.shows({ moves: 0 });
  await game.hasSolved(FIRST.id);
});
