import { expect, test } from 'vitest';
import { parseMoves } from '../../formats/moves';
import { build } from './testing';
import { viewPlant } from './view';

test('a view that is given again is the one that would be made afresh, even of a state changed in place', () => {
  const make = () => build('@TTEw', { power: '.+++.', water: '....+', hidden: true });
  const puzzle = make();
  const state = puzzle.start.slice();
  for (const move of parseMoves(puzzle, 'rwrwrwrf')) {
    puzzle.step(state, move);
    expect(viewPlant(puzzle.plant, state)).toEqual(viewPlant(make().plant, state));
  }
  expect(viewPlant(puzzle.plant, state, true).pipes).toHaveLength(4);
});
