import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flipRows, holds } from '../../testing';
import { playOut } from '../puzzle';
import { BALANCE } from './balance';
import { arbitraryPlant, build, play } from './testing';
import { forecastsOf, offersOf, viewPlant } from './view';

const DOORWAY = '..#.|@ED.|..#.';
const WIRED = { power: '|.++' };
const BURIED = { power: '.++', water: '...++', hidden: true };

test('walking takes no time, and each lengthy action is one pulse of the same steps', () => {
  expect(play('@.W', 'rr', { water: '..+' }).pulses).toBe(0);
  for (const [map, moves] of [
    ['@W', 'rw'],
    ['@w', 'rf'],
    ['@H', 'rwh'],
  ]) {
    expect(play(map, moves, { water: '.+' }).types.filter((type) => type === 'stepped')).toHaveLength(
      BALANCE.stepsPerPulse,
    );
  }
});

test.each([
  ['@.', 'w', 'wrong-place'],
  ['@.', 'o', 'wrong-place'],
  ['@.', 'f', 'wrong-place'],
  ['@.', 'a', 'wrong-place'],
  ['@%', 's', 'no-remedy'],
  ['@S', 'rws', 'wrong-place'],
  ['@S', 'rww', 'used-up'],
  ['@R', 'ra', 'not-ready'],
])('in %s, %s is refused: %s', (map, moves, reason) => {
  expect(play(map, moves, { needs: { water: 1 } }).last).toMatchObject([{ type: 'refused', reason }]);
});

describe('a door', () => {
  test('is worked from beside it, and keeps its position when power is lost', () => {
    expect(play(DOORWAY, 'rowrr', WIRED).robot.at).toEqual([3, 1]);
  });

  test('with no power warns, changes nothing, and still costs a pulse', () => {
    const { puzzle, state } = play(DOORWAY, 'rw', WIRED);
    expect(offersOf(puzzle.plant, state).find(({ action }) => action === 'door')).toMatchObject({
      refusal: undefined,
      target: { unpowered: true },
    });
    const result = play(DOORWAY, 'rwo', WIRED);
    expect([result.types[0], result.prop(2, 1).on, result.pulses]).toEqual(['unpowered', false, 2]);
  });
});

describe('a terminal', () => {
  test('is the only window on buried pipes, readings and forecasts', () => {
    const seen = (moves) => {
      const { pipes, puzzle, state } = play('@ETWw', moves, BURIED);
      return [pipes.filter(({ readings }) => readings).length, pipes.length, forecastsOf(puzzle, state).length];
    };
    expect([seen('rr'), seen('rrw'), seen('rrwl'), seen('rwrw')]).toEqual([
      [0, 0, 0],
      [4, 4, 3],
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  test('reads amount, intensity and integrity', () => {
    expect(play('@ETWw', 'rrw', BURIED).pipes[1].readings).toEqual({ amount: 100, intensity: 4, integrity: 30 });
  });

  test('is not needed to see pipes that lie on the floor', () => {
    expect(play('@W', '', { water: '.+' }).pipes).toEqual([
      { network: 'water', at: [1, 0], flowing: true, intensity: 4 },
    ]);
  });
});

describe('on any level', () => {
  const arbitraryMoves = fc.array(fc.nat(11), { minLength: 30, maxLength: 90 });
  const puzzleFor = ({ map, ...layers }, change = (rows) => rows) =>
    build(
      change(map).join('|'),
      Object.fromEntries(Object.entries(layers).map(([name, rows]) => [name, change(rows).join('|')])),
    );

  test('a mirrored level gives the mirrored result', () => {
    const summary = (puzzle, moves, flip) => {
      const { status, robot, surface, props } = viewPlant(puzzle.plant, playOut(puzzle, moves).state);
      const placed = ({ at: [x, y], ...rest }) => JSON.stringify([flip ? puzzle.plant.plan.width - 1 - x : x, y, rest]);
      return [status, placed(robot), surface.map(placed).sort(), props.map(placed).sort()];
    };
    holds(
      fc.property(arbitraryPlant, arbitraryMoves, (level, moves) => {
        const mirrored = moves.map((move) => ({ 1: 3, 3: 1 })[move] ?? move);
        expect(summary(puzzleFor(level, flipRows), mirrored, true)).toEqual(summary(puzzleFor(level), moves, false));
      }),
    );
  });

  test('a forecast equals what then happens', () => {
    holds(
      fc.property(arbitraryPlant, (level) => {
        // The robot starts on a powered terminal, and working that again changes nothing but the time.
        const puzzle = puzzleFor(level);
        const { state } = playOut(puzzle, [4]);
        fc.pre(puzzle.status(state) === 'playing');
        const forecasts = forecastsOf(puzzle, state);
        expect(forecasts.length).toBeGreaterThan(0);
        expect(forecasts).toEqual(forecasts.map((_, index) => playOut(puzzle, Array(index + 1).fill(4), state).state));
      }),
    );
  });

  test('a refused action changes no byte', () => {
    holds(
      fc.property(arbitraryPlant, arbitraryMoves, (level, moves) => {
        const puzzle = puzzleFor(level);
        const state = puzzle.start.slice();
        for (const move of moves) {
          const before = state.join();
          if (!puzzle.step(state, move)) expect(state.join()).toBe(before);
        }
      }),
    );
  });
});
