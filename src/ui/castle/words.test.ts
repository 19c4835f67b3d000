import { expect, test } from 'vitest';
import type { Neighbours } from '../../presenter/castle/neighbours';
import { play } from '../../sim/castle/testing';
import { dealEmblems } from './neighbours';
import { describeCell, narrate, whyStuck } from './words';

const CELLAR = { id: '2-1', title: 'Cellar', way: 'down' } as const;

const neighbours: Neighbours = {
  room: (id) => (id === '1-x' ? {} : CELLAR),
  isBarred: (id) => id === 'unsolved',
  endsOf: () => [CELLAR],
  above: () => CELLAR,
  emblemOf: () => 0,
};

const LEGEND = {
  0: { kind: 'hole', to: '2-1', landing: 'pool' },
  1: { kind: 'hole', to: '1-x', landing: 'pool' },
  2: { kind: 'stairs-down', ramp: true, to: '2-1' },
  3: { kind: 'stairs-down', ramp: true, to: 'unsolved' },
  4: { kind: 'plate', group: 'castle/great-1' },
  5: { kind: 'gate', group: 'castle/power' },
  6: { kind: 'treasure', id: 'top-hat' },
  7: { kind: 'gate', group: 'other-plate' },
  8: { kind: 'plate', group: 'other-plate' },
  9: { kind: 'plate', group: 'red', heavy: true },
  T: { kind: 'trigger', group: 'castle/scales', wants: 'heavy' },
};

test.each([
  ['x0', '', 'Hole to room 2-1, Cellar, below.'],
  ['x1', '', 'Hole to somewhere unknown.'],
  ['x3', '', 'Ramp down to room 2-1, Cellar, below, barred to cargo until that room is solved.'],
  ['x4', '', 'Plate, slack gold spade rope to room 2-1, Cellar, below.'],
  ['x4', 'r', 'You on plate, taut gold spade rope to room 2-1, Cellar, below.'],
  ['x5', '', 'Shut gate, wired to the reactor, which is off, opens while pressed.'],
  ['x:', '', 'Star socket.'],
  ['x78', '', 'Shut star gate, opens while pressed.'],
  ['x:78', '', 'Moon socket.'],
  ['x9', '', 'Heavy red heart plate.'],
  ['xT', '', 'Slab that wants a weight, slack spade rope to room 2-1, Cellar, below.'],
  ['x!', '', 'Coil, facing down.'],
  ['/.$x', '', 'Floor: in an arc.'],
  ['/ix', '', 'Robot: in an arc.'],
  ['x6', '', 'Treasure: top hat.'],
  ['x6', 'rl', 'Floor.'],
])('the second cell of %s after "%s" is read out', (map, moves, words) => {
  const { puzzle, state } = play(map, moves, LEGEND);
  expect(describeCell(puzzle, state, [1, 0], neighbours)).toBe(words);
});

test.each([
  ['x$0', 'r', 'Box fell down the hole to room 2-1, Cellar, below.'],
  ['x6', 'r', 'Found a treasure: top hat.'],
  ['x$2', 'grr', 'Took the ramp down to room 2-1, Cellar, below, with the box.'],
  ['x$3', 'grr', ', leaving the box.'],
  ['xi:', 'o', 'Robot moved right. Star socket plugged.'],
  ['x78', 'r', 'Blocked by star gate.'],
  ['x87', 'r', 'Star plate pressed. Star gate opened.'],
  ['xi.', 'w', 'Robot blocked by him.'],
  ['xi!', 'o', 'Robot blocked by coil.'],
  ['xi.', 'go', 'The robot cannot walk while he holds it.'],
  ['##!|xi.', 'o', 'The robot is stuck in the arc'],
  ['##!|xi.', 'oo', 'The robot is stuck in the arc'],
  ['##!|x$.', 'r', 'Arc now strikes box.'],
  ['#!|x.', 'r', 'That would leave him in the arc.'],
  ['x.i>', 'o', 'The stairs wait until he is beside the robot.'],
  ['xM.', 'gr', 'Tower carried right.'],
])('%s after "%s" is narrated', (map, moves, words) => {
  const { puzzle, state, last } = play(map, moves, LEGEND);
  expect(narrate(puzzle, last, neighbours, whyStuck(puzzle, state))).toContain(words);
});

test('two ropes in one room differ in emblem, even after the emblems have come round again', () => {
  const between = Array.from({ length: 11 }, (_, index) => [`rope-${index}`]);
  const emblems = dealEmblems([['first'], ...between, ['first', 'last']]);
  expect(emblems.get('last')).not.toBe(emblems.get('first'));
});
