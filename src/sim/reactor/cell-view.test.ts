import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointAt, samePoint } from '../grid';
import { viewCell } from './cell-view';
import { arbitraryPlant, play } from './testing';

test('a cell is found to hold what a search of the whole view finds', () => {
  const check = ({ map, fuel, water, power }) => {
    const view = play(map.join('|'), 'w', { fuel: fuel.join('|'), water: water.join('|'), power: power.join('|') });
    const { plan } = view.puzzle.plant;
    for (const index of plan.cells.keys()) {
      const at = pointAt(plan, index);
      const isHere = (thing) => samePoint(thing.at, at);
      expect(viewCell(view, at)).toEqual({
        props: view.props.filter(isHere),
        leaks: [
          ...view.leaks.filter(isHere),
          ...view.leaks.filter((leak) => !isHere(leak) && samePoint(leak.face, at)),
        ],
        surface: view.surface.filter(isHere),
        pipes: view.pipes.filter(isHere),
      });
    }
  };
  fc.assert(fc.property(arbitraryPlant, check), { seed: 1, numRuns: 20 });
});
