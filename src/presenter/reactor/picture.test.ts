import { Rectangle } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { play } from '../../sim/reactor/testing';
import { NETWORKS } from '../../sim/reactor/things';
import { pictureOf } from './picture';
import { type Shown, watch } from './sight';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

/** The stamps whose names match, each with the column of its origin. */
function drawn(pattern: RegExp, view: ReturnType<typeof play>, more: Partial<Shown> = {}) {
  const { plant } = view.puzzle;
  const shown = {
    view,
    surface: view.surface,
    networks: NETWORKS,
    chalk: [],
    pointed: [],
    working: new Map(),
    ...more,
  };
  return pictureOf(watch(plant)(shown), new Rectangle(0, 0, plant.plan.width, plant.plan.height), false)
    .filter(({ name }) => pattern.test(name))
    .map(({ name, x }) => `${name} at ${Math.floor(x / 100)}`);
}

/** Each cell of a region is the bottom right of one tile. */
const columnsIn = (tiles: string[]) =>
  tiles.map((tile) => tile.match(/(\d+) at (\d+)/) ?? []).flatMap(([, tile, x]) => ((+tile + 1) & 4 ? +x : []));

test('an unsafe region has one tape, and one sign for each danger in it', () => {
  const view = play('@^^^**.^', '');
  expect(columnsIn(drawn(/^cordon/, view))).toEqual([1, 2, 3, 4, 5, 7]);
  expect(drawn(/^danger/, view)).toEqual(['danger-heat at 1', 'danger-charge at 4', 'danger-heat at 7']);
});

test('a puddle has a band for each ring of its depth', () => {
  const view = play('@W..w...', '.', { water: '.++++...' });
  const bands = [/^water-1/, /^water-2/, /^water-3/].map((band) => columnsIn(drawn(band, view)));
  expect(bands).toEqual([[2, 3, 4, 5, 6], [3, 4, 5], [4]]);
});

test.each(['D', 'd'])('a tide mark lies where water reaches once it runs, with the door %s', (door) => {
  const map = `########|@W..w${door}..|########`;
  const pipes = { water: '........|.++++...', power: '........|.....+..' };
  const wet = play(map, '.', pipes).surface.map(({ at }) => at[0]);
  expect(columnsIn(drawn(/^stain/, play(map, '', pipes)))).toEqual(wet);
});

test('the tide mark of a sprinkler is faint until its control is on', () => {
  const marks = (letters: string) => {
    const view = play('###P###|@K.....', letters, { water: '...+...' });
    return [/^old-stain/, /^stain/].map((mark) => columnsIn(drawn(mark, view)));
  };
  expect(marks('')).toEqual([[1, 2, 3, 4, 5], []]);
  expect(marks('rw')).toEqual([[], [1, 2, 3, 4, 5]]);
});

test('a bare pipe shows its pressure, what takes from it, and what a consumer gets', () => {
  const view = play('@W.w.w.C', '', { water: '.+++++++' });
  expect(drawn(/^(pressure|toll|intake)/, view)).toEqual([
    'pressure-water-4 at 2',
    'toll-water-1-taken at 3',
    'pressure-water-3 at 4',
    'toll-water-1-taken at 5',
    'pressure-water-2 at 6',
    'intake-water-2 at 7',
  ]);
});

test('chalk and pointing are drawn on their cells', () => {
  const view = play('@...', '');
  expect(drawn(/^chalk/, view, { chalk: [{ at: [2, 0], mark: 'water' }] })).toEqual(['chalk-water at 2']);
  expect(
    columnsIn(
      drawn(/^pointed/, view, {
        pointed: [
          [1, 0],
          [3, 0],
        ],
      }),
    ),
  ).toEqual([1, 3]);
});
