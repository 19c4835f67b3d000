import { expect, test } from 'vitest';
import { makeMoves } from '../../formats/moves';
import { build } from '../../sim/castle/testing';
import { pushRoute } from './route';

function route(map, from, to) {
  const puzzle = build(map, { '+': 'goal' }, { rules: 'classic' });
  const { room, start } = puzzle;
  const moves = pushRoute(room, start, room.cellAt(from), room.cellAt(to));
  return moves && makeMoves(puzzle, moves);
}

test('a box is taken round a corner, with the walking between pushes', () => {
  expect(route('#...|@$..|##..', [1, 1], [2, 2])).toBe('rurd');
});

test('there is no route onto a wall, through another box, or from a side he cannot reach', () => {
  expect([route('@$.#', [1, 0], [3, 0]), route('@$$.', [1, 0], [3, 0]), route('@$..', [1, 0], [0, 0])]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
