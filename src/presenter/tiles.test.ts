import fc from 'fast-check';
import { expect, test } from 'vitest';
import castleSheets from '../../assets/art/sheets/castle';
import reactorSheets from '../../assets/art/sheets/reactor';
import { Tiles } from './tiles';

const SIZE = 8;
const DRY = ['floor', 'wall', 'outside'];

const floors = Object.entries(castleSheets).filter(([name]) => name.startsWith('floor-'));

test.each([
  ...floors.map(([name, sheet]) => ({ name, sheet, kinds: [...DRY, 'low-wall', 'water', 'secret-door'] })),
  { name: 'reactor', sheet: reactorSheets.reactor, kinds: DRY },
])('$name has every sprite that its terrain can ask for', ({ sheet, kinds }) => {
  const terrain = fc.array(fc.constantFrom(...kinds), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });
  const asked = new Set<string>();
  for (const cells of fc.sample(terrain, { seed: 7, numRuns: 40 })) {
    const tiles = new Tiles({ width: SIZE, height: SIZE, cells: cells.map((kind) => [{ kind }]) });
    for (const coat of tiles.coats)
      for (let y = -2; y <= SIZE + 1; y++) for (let x = -1; x <= SIZE; x++) coat(x, y, (name) => asked.add(name));
  }
  expect([...asked].filter((name) => !(name in sheet))).toEqual([]);
});
