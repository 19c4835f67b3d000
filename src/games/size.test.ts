import { expect, test } from 'vitest';
import { MAX_SIDE } from '../formats/limits';
import { FIRST_CELL } from '../sim/castle/room';
import { UNREACHED } from '../sim/grid';
import { playOut } from '../sim/puzzle';
import { findWay } from '../solver/hints';
import { BROWSER_BYTES } from '../solver/outcome';
import { searchFurther, solve } from '../solver/solve';
import { runToEnd } from '../solver/task';
import { PLENTY } from '../testing';
import { castle } from './castle/game';
import { classic as classicGame } from './classic/game';
import { classicSolver } from './classic/solver';
import { puzzleOf } from './game';
import { reactor } from './reactor/game';

const { ownSearch } = classicSolver;
const LAST = MAX_SIDE - 1;

/** A square level, from the kinds on each cell. */
const square = (game, side, kindsAt) =>
  puzzleOf({
    game,
    details: {},
    width: side,
    height: side,
    cells: Array.from({ length: side * side }, (_, index) =>
      (kindsAt(index % side, Math.floor(index / side)) ?? []).map((kind) => ({ kind })),
    ),
  });
const classic = (side, kindsAt) => square(classicGame, side, kindsAt);
const lastRow = (kinds) => (x, y) => (y === LAST ? kinds[x - MAX_SIDE + kinds.length] : undefined);

test('every cell of the largest map has a number', () => {
  expect(FIRST_CELL + MAX_SIDE ** 2).toBeLessThan(UNREACHED);
});

test.each([
  ['castle room', () => square(castle, MAX_SIDE, lastRow([['player'], [], ['stairs-down']])), 2],
  ['classic room', () => classic(MAX_SIDE, lastRow([['player'], ['box'], [], ['goal']])), 2, ownSearch],
  ['reactor', () => square(reactor, MAX_SIDE, lastRow([['player'], ['reactor']])), 0],
])('the far corner of the largest %s, all floor, can be won', (_, create, cost, ownSearch?) => {
  const puzzle = create();
  const { moves } = runToEnd(solve(puzzle, { budget: { ...PLENTY, bytes: BROWSER_BYTES }, ownSearch, fewest: false }));
  const played = playOut(puzzle, moves);
  expect([puzzle.status(played.state), played.cost]).toEqual(['won', cost]);
});

test('a room that needs more than 65,535 pushes is not called unsolvable', () => {
  // 320 boxes, each 212 cells from its goal.
  const puzzle = classic(MAX_SIDE, (x, y) => {
    if (x + y === 0) return ['player'];
    if (y > 32) return ['wall'];
    if (x % 2 === 0 || y % 2 === 0) return [];
    return x < 40 ? ['box'] : x > 212 && x < 252 ? ['goal'] : [];
  });
  expect(runToEnd(solve(puzzle, { budget: { ...PLENTY, positions: 10 }, ownSearch, fewest: false })).result).toBe(
    'gave-up',
  );
});

test('tens of thousands of loose boxes are given up before any table is made, and a near win is still found', () => {
  const puzzle = classic(MAX_SIDE, (x, y) =>
    y === 0 ? [['player'], ['box'], ['goal']][x] : y % 2 ? [] : ['goal', 'box'],
  );
  expect(runToEnd(searchFurther(puzzle, { budget: PLENTY, ownSearch }))).toEqual({ result: 'gave-up', positions: 0 });
  expect(runToEnd(solve(puzzle, { budget: PLENTY, ownSearch, fewest: false })).moves).toEqual([1]);
  expect(runToEnd(findWay(puzzle, puzzle.start, [], ownSearch)).moves).toEqual([1]);
});
