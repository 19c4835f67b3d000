import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMoves } from '../../formats/moves';
import { hasPiece } from '../../sim/castle/board';
import { build } from '../../sim/castle/testing';
import { playOut } from '../../sim/puzzle';
import { holds } from '../../testing';
import { makeLurd, pushesIn } from './lurd';
import { rangeOfBox } from './route';

function route(map, from, to) {
  const puzzle = build(map, { '+': 'goal' }, { rules: 'classic' });
  const { room, start } = puzzle;
  const moves = rangeOfBox(room, start, room.cellAt(from)).routeTo(room.cellAt(to));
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

/** The fewest pushes that bring the box at `start` to each cell, by trying every move. */
function pushesByEveryMove(puzzle, start) {
  const fewest = new Map();
  const seen = new Set();
  for (let layer = [[puzzle.start, start]], pushes = 0; layer.length > 0; pushes++) {
    const pushed = [];
    for (const [state, box] of layer) {
      if (seen.size === seen.add(state.join()).size) continue;
      if (box !== start && !fewest.has(box)) fewest.set(box, pushes);
      for (const move of puzzle.moves) {
        const { state: after, batches } = playOut(puzzle, [move], state);
        if (!hasPiece(after, box)) pushed.push([after, puzzle.room.next[box * 4 + move]]);
        else if (!batches[0].some(({ why }) => why === 'push')) layer.push([after, box]);
      }
    }
    layer = pushed;
  }
  return fewest;
}

test('a box’s range is every cell that moves can bring it to, and each route takes the fewest pushes', () => {
  const glyphs = fc.array(fc.constantFrom(...'.......##$'), { minLength: 25, maxLength: 25 });
  const property = fc.property(glyphs, fc.nat(24), (cells, player) => {
    fc.pre(player !== 12);
    const map = cells.with(12, '$').with(player, '@').join('').match(/.{5}/g).join('|');
    const puzzle = build(map, {}, { rules: 'classic' });
    const start = puzzle.room.cellAt([2, 2]);
    const { cells: range, routeTo } = rangeOfBox(puzzle.room, puzzle.start, start);
    const found = range.map((cell) => {
      const moves = routeTo(cell);
      return [cell, hasPiece(playOut(puzzle, moves).state, cell) && pushesIn(makeLurd(puzzle, moves))];
    });
    expect(new Map(found)).toEqual(pushesByEveryMove(puzzle, start));
  });
  holds(property, 100);
});

test('a box’s range is found in a hall of the largest size', () => {
  const map = ['', '.@$', ...Array(253).fill('')].map((row) => row.padEnd(255, '.')).join('|');
  const { room, start } = build(map, {}, { rules: 'classic' });
  expect(rangeOfBox(room, start, room.cellAt([2, 1])).cells).toHaveLength(255 ** 2 - 1);
});
