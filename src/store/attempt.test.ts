import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryMoves, arbitraryRoom, build } from '../sim/castle/testing';
import { holds } from '../testing';
import { Attempt, withRestart } from './attempt';

test('undo restores each exact state, and redo each again', () => {
  holds(
    fc.property(arbitraryRoom, arbitraryMoves, (map, moves) => {
      const attempt = new Attempt(build(map));
      const states = [attempt.state.join()];
      moves.forEach((move, index) => {
        if (index % 17 === 16 ? attempt.restart() : attempt.play([move])) states.push(attempt.state.join());
      });
      for (const state of states.toReversed().slice(1))
        expect([attempt.history.undo(), attempt.state.join()]).toEqual([true, state]);
      expect(attempt.history.undo()).toBe(false);
      for (const state of states.slice(1))
        expect([attempt.history.redo(), attempt.state.join()]).toEqual([true, state]);
    }),
    100,
  );
});

test('a saved attempt resumes with its walks, restarts and what could be redone', () => {
  const puzzle = build('@....|.....');
  const attempt = new Attempt(puzzle);
  attempt.play([1, 1, 2]);
  attempt.restart();
  attempt.play([2]);
  attempt.history.undo();
  expect(attempt.history.log()).toBe('(rrd)!d');

  const resumed = Attempt.resume(puzzle, attempt.history.log(), attempt.history.done);
  const where = () => [puzzle.playerAt(resumed.state), resumed.history.cost, resumed.turns];
  expect(where()).toEqual([[0, 0], 0, []]);
  resumed.history.undo();
  expect(where()).toEqual([[2, 1], 3, ['rrd']]);
  while (resumed.history.redo());
  expect(where()).toEqual([[0, 1], 1, ['d']]);
});

test('a move takes under 200 bytes of history on the largest room', () => {
  const attempt = new Attempt(build(['@$H$'.padEnd(128, '.'), ...Array(127).fill('.'.repeat(128))]));
  for (let count = 0; count < 100; count++) attempt.play([1]);
  expect(attempt.history.bytes / attempt.history.length).toBeLessThan(200);
});

test('a saved attempt that is restarted on arrival can still be undone to', () => {
  const puzzle = build('@....');
  const { log, done } = withRestart('r(rr)l', 2);
  const attempt = Attempt.resume(puzzle, log, done);
  expect([withRestart(log, done), attempt.history.moves]).toEqual([{ log: 'r(rr)!', done: 3 }, 0]);
  attempt.history.undo();
  expect(puzzle.playerAt(attempt.state)).toEqual([3, 0]);
});
