import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryRoomOf, build } from '../sim/castle/testing';
import { playOut } from '../sim/puzzle';
import { build as buildPlant } from '../sim/reactor/testing';
import { holds, PLENTY } from '../testing';
import { findWay, lastWinnable } from './hints';
import { solve } from './solve';
import { runToEnd } from './task';

const TOO_BIG = 6000;
const CLASSIC_LEGEND = { '+': 'goal', '*': ['goal', 'box'] };

/** The plainest search there is: the fewest moves, null if there is no win, undefined if it is too big to say. */
function breadthFirst(puzzle) {
  const seen = new Set([puzzle.start.join()]);
  const queue = [[puzzle.start, 0]];
  for (const [state, length] of queue) {
    if (puzzle.status(state) === 'won' && !puzzle.leftInSecret(state)) return length;
    if (queue.length > TOO_BIG) return undefined;
    for (const move of puzzle.moves) {
      const next = state.slice();
      if (puzzle.step(next, move) && !seen.has(next.join())) queue.push([next, length + 1]);
      seen.add(next.join());
    }
  }
  return null;
}

function agrees(puzzle, tally) {
  const fewest = breadthFirst(puzzle);
  fc.pre(fewest !== undefined);
  tally[fewest === null ? 'lost' : 'won']++;
  for (const exact of [true, false]) {
    const { result, moves } = runToEnd(solve(puzzle, { budget: PLENTY, fewest: exact }));
    expect(result).toBe(fewest === null ? 'unsolvable' : 'solved');
    if (moves) expect(puzzle.status(playOut(puzzle, moves).state)).toBe('won');
    if (moves && exact) expect(moves).toHaveLength(fewest);
  }
}

test('on random castle rooms it agrees with a plain breadth-first search', () => {
  const tally = { won: 0, lost: 0 };
  const rooms = arbitraryRoomOf([...'..........###=~~$HHTbBa&>_-DEFOUkK'], 4);
  holds(
    fc.property(rooms, (map) => agrees(build(map), tally)),
    250,
  );
  expect(Math.min(tally.won, tally.lost)).toBeGreaterThan(30);
});

test('on random classic rooms so does the push search', () => {
  const tally = { won: 0, lost: 0 };
  const rooms = fc.tuple(
    fc.shuffledSubarray([...Array(30).keys()], { minLength: 16, maxLength: 16 }),
    fc.integer({ min: 1, max: 4 }),
    fc.nat(6),
    fc.nat(3),
  );
  holds(
    fc.property(rooms, ([places, boxes, walls, spare]) => {
      // Boxes go first to the cells away from the edge, or nearly every room would be lost at once.
      const isCentral = (place) => place % 6 > 0 && place % 6 < 5 && place > 5 && place < 24;
      const cells = Array(30).fill('.');
      const glyphs = `${'$'.repeat(boxes)}${'+'.repeat(boxes + Number(spare === 0))}@${'#'.repeat(walls)}`;
      places
        .toSorted((a, b) => isCentral(b) - isCentral(a))
        .forEach((place, index) => {
          cells[place] = glyphs[index] ?? '.';
        });
      agrees(build(cells.join('').match(/.{6}/g), CLASSIC_LEGEND, { rules: 'classic' }), tally);
    }),
    400,
  );
  expect(Math.min(tally.won, tally.lost)).toBeGreaterThan(30);
});

test('in the reactor the fewest means pulses, however far the walk', () => {
  const puzzle = buildPlant('@WvvR.......e', { water: '.++++', power: '............+' });
  const { moves } = runToEnd(solve(puzzle, { budget: PLENTY, fewest: true }));
  expect(playOut(puzzle, moves).cost).toBe(2);
});

test('running out of positions or memory is never called unsolvable', () => {
  const puzzle = build('@.....|.$$H..|..$H..|......|~~~~~~|~~~~~~|~~~~~~|>.....');
  for (const budget of [
    { ...PLENTY, positions: 1000 },
    { ...PLENTY, bytes: 1e6 },
  ]) {
    for (const fewest of [true, false]) expect(runToEnd(solve(puzzle, { budget, fewest })).result).toBe('gave-up');
  }
});

test('a hint on a known line needs no search', () => {
  const puzzle = build('@H~>');
  const from = playOut(puzzle, [1]).state;
  expect(runToEnd(findWay(puzzle, from, [{ from: puzzle.start, moves: [1, 1, 1] }]))).toEqual({
    result: 'solved',
    moves: [1, 1],
    positions: 0,
  });
});

test('a lost position is named, and the way back ends at the last one that can be won', () => {
  const puzzle = build('@...#|..H~>|....#');
  const turns = [[1], [1], [2], [0], [3]];
  expect(runToEnd(findWay(puzzle, playOut(puzzle, turns.flat()).state, [])).result).toBe('unsolvable');
  expect(runToEnd(lastWinnable(puzzle, turns, []))).toBe(2);
});
