import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMoves } from '../formats/moves';
import { puzzleOf } from '../games/game';
import { mechanicsUsed } from '../games/lessons';
import { arbitraryMoves, arbitraryRoomOf, build, EVERY_GLYPH, room } from '../sim/castle/testing';
import { playOut } from '../sim/puzzle';
import { build as buildPlant, plantLevel } from '../sim/reactor/testing';
import { holds, keyOf, PLENTY } from '../testing';
import { findWay, lastWinnable } from './hints';
import { searchFewest, searchQuickly } from './search';
import { solve } from './solve';
import { runToEnd } from './task';

const TOO_BIG = 3000;

/** The plainest search there is: the least cost, null if there is no win, undefined if it is too big to say. */
function breadthFirst(puzzle, forbids?) {
  const seen = new Set();
  const next = puzzle.start.slice();
  for (let cost = 0, layer = [puzzle.start]; layer.length > 0; cost++) {
    const dearer = [];
    for (const state of layer) {
      const key = keyOf(state);
      if (seen.has(key)) continue;
      seen.add(key);
      if (puzzle.isGoal(state)) return cost;
      if (seen.size > TOO_BIG) return undefined;
      for (const move of puzzle.moves) {
        const events = forbids && [];
        next.set(state);
        if (!puzzle.step(next, move, events) || forbids?.(events) || seen.has(keyOf(next))) continue;
        (puzzle.cost(move) > 0 ? dearer : layer).push(next.slice());
      }
    }
    layer = dearer;
  }
  return null;
}

/** Holds each search against the plain one, and counts the verdicts. */
function agrees(puzzle, tally, forbids?) {
  const fewest = breadthFirst(puzzle, forbids);
  fc.pre(fewest !== undefined);
  tally[fewest === null ? 'lost' : 'won']++;
  const query = { budget: PLENTY, forbids };
  const [exact, quick] = [searchFewest, searchQuickly].map((search) => runToEnd(search(puzzle, query)));
  for (const { result, moves } of [exact, quick]) {
    expect(result).toBe(fewest === null ? 'unsolvable' : 'solved');
    if (!moves) continue;
    const { state, batches } = playOut(puzzle, moves);
    expect([puzzle.status(state), batches.some((batch) => forbids?.(batch))]).toEqual(['won', false]);
  }
  if (fewest === null) return;
  expect(playOut(puzzle, exact.moves).cost).toBe(fewest);
  const within = (mostCost) => runToEnd(searchFewest(puzzle, { ...query, mostCost })).result;
  expect(within(fewest)).toBe('solved');
  if (fewest > 0) expect(within(fewest - 1)).toBe('unsolvable');
}

const castleRooms = arbitraryRoomOf([...'.'.repeat(16), ...'##$HH>>>>>>', ...EVERY_GLYPH], 4).map((map) => room(map));

const reactorLevels = fc
  .shuffledSubarray([...'~%^^^*FwfvSMIH'], { minLength: 3, maxLength: 3 })
  .chain((some) => fc.shuffledSubarray([...some, ...'WcR'], { minLength: 6 }))
  .map((cells) => {
    const corridor = cells.join('');
    const fuel = `|${corridor.replace(/[^Ff]/g, '.')}`;
    return plantLevel(`tEX|${corridor}`, { power: '+++', water: '|++++++', fuel, needs: { water: 1 } });
  });

describe.each([
  ['castle rooms', castleRooms, 250, 30],
  ['reactor levels', reactorLevels, 100, 10],
])('on random %s the searches agree with a plain breadth-first one', (_, levels, runs, leastOfEach) => {
  test('with every move allowed', () => {
    const tally = { won: 0, lost: 0 };
    holds(
      fc.property(levels, (level) => agrees(puzzleOf(level), tally)),
      runs,
    );
    expect(Math.min(tally.won, tally.lost)).toBeGreaterThan(leastOfEach);
  });

  test('with a mechanic of the best win forbidden', () => {
    const tally = { won: 0, lost: 0 };
    holds(
      fc.property(levels, fc.nat(), (level, pick) => {
        const puzzle = puzzleOf(level);
        const { moves = [] } = runToEnd(searchFewest(puzzle, { budget: { ...PLENTY, positions: TOO_BIG } }));
        const used = mechanicsUsed(level, moves);
        fc.pre(used.length > 0);
        agrees(puzzle, tally, level.game.mechanics[used[pick % used.length]]);
      }),
      runs,
    );
    expect(Math.min(tally.won, tally.lost)).toBeGreaterThan(leastOfEach);
  });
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

test('a known line is taken up wherever the things that it has done with were left', () => {
  const puzzle = build('.$@H~>');
  const line = { from: puzzle.start, moves: parseMoves(puzzle, 'lrrrr') };
  const from = playOut(puzzle, parseMoves(puzzle, 'qr')).state;
  expect(runToEnd(findWay(puzzle, from, [line]))).toEqual({ result: 'solved', moves: [1, 1], positions: 0 });
});

test('on random rooms a hint off a known line wins, and there is one whenever there is a win', () => {
  let hinted = 0;
  holds(
    fc.property(castleRooms, arbitraryMoves, (level, wander) => {
      const puzzle = puzzleOf(level);
      fc.pre(breadthFirst(puzzle) > 0);
      const { moves } = runToEnd(searchFewest(puzzle, { budget: PLENTY }));
      const from = playOut(puzzle, wander.slice(0, 8)).state;
      const hint = runToEnd(findWay(puzzle, from, [{ from: puzzle.start, moves }]));
      expect(hint.result).toBe(runToEnd(findWay(puzzle, from, [])).result);
      if (!hint.moves) return;
      expect(puzzle.isGoal(playOut(puzzle, hint.moves, from).state)).toBe(true);
      hinted++;
    }),
    60,
  );
  expect(hinted).toBeGreaterThan(15);
});

test('a lost position is named, and the way back ends at the last one that can be won', () => {
  const puzzle = build('@...#|..H~>|....#');
  const turns = [[1], [1], [2], [0], [3]];
  expect(runToEnd(findWay(puzzle, playOut(puzzle, turns.flat()).state, [])).result).toBe('unsolvable');
  expect(runToEnd(lastWinnable(puzzle, turns, []))).toBe(2);
});

test.each([
  ['@>#s>|S####', 'side', [1]],
  ['>S@<>', undefined, [3, 3]],
])('in %s no stairs are secret, as no secret door hides a second way down', (map, spawn, moves) => {
  const puzzle = puzzleOf(
    room(map, { s: { kind: 'spawn', id: 'side' }, S: { kind: 'secret-door', opens: 'while-released' } }),
    spawn,
  );
  expect(runToEnd(findWay(puzzle, puzzle.start, [])).moves).toEqual(moves);
});
