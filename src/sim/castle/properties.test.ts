import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flipRows, holds } from '../../testing';
import { playOut } from '../puzzle';
import { arbitraryMoves, arbitraryRoom, build } from './testing';
import { viewRoom } from './view';

const MIRRORED_MOVES = [0, 3, 2, 1, 4, 6, 5, 7, 10, 9, 8];

test('replaying gives the same bytes, with events or without', () => {
  holds(
    fc.property(arbitraryRoom, arbitraryMoves, (map, moves) => {
      const puzzle = build(map);
      const silent = puzzle.start.slice();
      for (const move of moves) puzzle.step(silent, move);
      expect(playOut(build(map), moves).state).toEqual(silent);
    }),
  );
});

test('a step says that it changed something exactly when it did', () => {
  holds(
    fc.property(arbitraryRoom, arbitraryMoves, (map, moves) => {
      const puzzle = build(map);
      const state = puzzle.start.slice();
      for (const move of moves) {
        const before = state.join();
        expect(puzzle.step(state, move)).toBe(state.join() !== before);
      }
    }),
  );
});

test('a mirrored room with mirrored moves gives the mirrored state', () => {
  const summary = (puzzle, moves, flip) => {
    const { status, player, pieces, bridges, openDoors, counters } = viewRoom(
      puzzle.room,
      playOut(puzzle, moves).state,
    );
    const place = ([x, y]) => `${flip ? puzzle.room.plan.width - 1 - x : x},${y}`;
    const facing = (flip && { left: 'right', right: 'left' }[player.facing]) || player.facing;
    const things = pieces.map(({ type, at }) => `${type.kind} ${place(at)}`);
    return [
      status,
      place(player.at),
      facing,
      player.holding,
      things.sort(),
      bridges.map(place).sort(),
      openDoors.map(place).sort(),
      counters,
    ];
  };
  holds(
    fc.property(arbitraryRoom, arbitraryMoves, (map, moves) => {
      const mirrored = moves.map((move) => MIRRORED_MOVES[move]);
      expect(summary(build(flipRows(map), { '/': { kind: 'coil', facing: 'left' } }), mirrored, true)).toEqual(
        summary(build(map), moves, false),
      );
    }),
    1000,
  );
});
