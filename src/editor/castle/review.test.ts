import { expect, test } from 'vitest';
import type { CastleLevel } from '../../games/castle/game';
import { room } from '../../sim/castle/testing';
import { paint } from '../painting';
import { castleEditor } from './editor';
import { reviewRoom } from './review';

const LEGEND = {
  1: { kind: 'plate', group: 'castle/lift' },
  2: { kind: 'gate', group: 'castle/power' },
  3: { kind: 'treasure', id: 'drum' },
  4: { kind: 'hole', to: 'cellar' },
  5: ['water', { kind: 'landing', id: 'pool' }],
};

test.each([
  ['x12>', [], false],
  ['x3<', [], true],
  ['x3', ['there is no way out: no stairs down or up'], false],
  ['x.<', ['there is no way to win: no stairs down'], false],
  ['x1_>', ['group "a" of this plate has no gate'], false],
  ['x4>', ['this hole needs a room to lead to, and a landing there'], false],
  ['xV', ['this ramp needs a room to lead to, and a spawn there'], false],
])('%s is told %j', (map, causes, isChamber) => {
  const { problems, warnings, nothingToSolve } = reviewRoom(room(map, LEGEND) as CastleLevel);
  expect([...problems, ...warnings].map(({ cause }) => cause)).toEqual(causes);
  expect(nothingToSolve !== undefined).toBe(isChamber);
});

test('no brush leaves a hole or a landing sharing its cell with what it may not', () => {
  const level = room('x45', LEGEND);
  for (const { name, thing } of castleEditor.brushes) {
    for (const x of [1, 2]) expect(level.game.faults(paint(level, castleEditor, [[x, 0]], thing)), name).toEqual([]);
  }
});
