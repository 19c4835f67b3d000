import { expect, test } from 'vitest';
import { describeFault } from '../../formats/input-error';
import { complaint } from '../../testing';
import { castleOf } from './journeys/testing';
import { looseRopesIn } from './links';

const gate = { kind: 'gate', group: 'castle/power', opens: 'while-released' };

test.each([
  [['@V', '@'], {}, 'room "a": cell [1, 0]: room "b" has no spawn "in"'],
  [
    ['@V'],
    { V: { kind: 'stairs-up', ramp: true } },
    'room "a": cell [1, 0]: this ramp leads nowhere: it needs "to" and "spawn"',
  ],
  [
    ['@v'],
    { v: { kind: 'stairs-up', to: 'z' } },
    'room "a": cell [1, 0]: these stairs lead to "z", which is not a room here',
  ],
  [['@O', '@'], {}, 'room "a": cell [1, 0]: room "b" has no landing "under"'],
  [['@O'], { O: 'hole' }, 'room "a": cell [1, 0]: this hole leads nowhere: it needs "to" and "landing"'],
  [['@OL'], {}, 'room "a": cell [1, 0]: this hole leads to its own room'],
  [['@V', '@s$'], {}, 'room "b": cell [1, 0]: the arrival is blocked: a ramp leads to spawn "in", which faces box'],
  [
    ['@V', '@s'],
    {},
    'room "b": cell [1, 0]: the arrival is blocked: a ramp leads to spawn "in", which faces the edge of the map',
  ],
  [['@_', '@._'], {}, 'room "b": cell [2, 0]: rope "castle/red" has sources in two rooms: here and in "a"'],
  [['@*', '*@'], {}, 'room "b": cell [0, 0]: a second treasure named "cup"'],
  [['@LL'], {}, 'room "a": cell [2, 0]: a second landing named "under"'],
  [['@P'], { P: gate }, 'room "a": cell [1, 0]: a gate on castle/power cannot be while-released'],
  [['@P'], { P: { kind: 'bell', group: 'castle/power' } }, 'room "a": cell [1, 0]: castle/power can have no source'],
  [['@K'], { K: ['hole', 'box'] }, 'cell [1, 0]: a hole shares its cell with nothing, and here is box'],
  [['@K'], { K: [{ kind: 'landing', id: 'a' }, 'box'] }, 'cell [1, 0]: a landing cannot share its cell with box'],
])('%j is refused', async (maps, legend, message) => {
  expect(await complaint(() => castleOf(maps, legend))).toBe(message);
});

test.each([
  [['@_D', '@'], ['cell [1, 0]: rope "castle/red" has no gate in another room']],
  [['@DP', '@'], ['cell [1, 0]: rope "castle/red" has no source']],
  [['@_', '@D'], []],
])('the loose ropes of %j', (maps, faults) => {
  const castle = castleOf(maps);
  expect(looseRopesIn(castle)(castle.get('a')).map(describeFault)).toEqual(faults);
});
