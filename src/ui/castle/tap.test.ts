import { expect, test } from 'vitest';
import { makeMoves } from '../../formats/moves';
import { room } from '../../sim/castle/testing';
import { Session } from '../../store/session';
import { Browser, play } from '../../store/testing';
import { tapInRoom } from './tap';

async function tapped(who, map, at, played = '') {
  const level = room(map, { 0: { kind: 'hole' } });
  const session = play(new Session(await new Browser().openTab(), { level, id: 'test', home: '' }), played);
  session.helm.steer(who);
  const { moves = [], switches, refusal } = tapInRoom(session, at);
  return switches ? 'switch' : (refusal ?? makeMoves(session.puzzle, moves));
}

test.each([
  ['a box', 'i$.|...|@#>', 'soon'],
  ['a plate', 'i_.|...|@#>', 'soon'],
  ['a socket', 'i:.|...|@#>', 'soon'],
  ['a hole', 'i0.|...|@#>', 'soon'],
  ['the stairs', 'i>.|...|#.@', 'soon'],
  ['no low wall', 'i=.|...|@#>', 'oo'],
])('the robot’s walk goes round %s', async (_, map, moves) => {
  expect(await tapped('robot', map, [2, 0])).toBe(moves);
});

test.each([
  ['robot', 'i.:|@#>', [2, 0], 'oo'],
  ['robot', 'i.0|@#>', [2, 0], 'oo'],
  ['robot', 'i$.|@#>', [1, 0], 'o'],
  ['robot', '##!#|i...|@##>', [2, 1], 'oo'],
  ['robot', '##!#|i...|@##>', [3, 1], 'No clear way there.'],
  ['player', '#!#|#i#|@..|##>', [2, 2], 'rr'],
  ['player', '#!#|#.#|@..|##>', [2, 2], 'No clear way there.'],
])('with the %s steered in %s, a tap on %j gives %s', async (who, map, at, moves) => {
  expect(await tapped(who, map, at)).toBe(moves);
});

test('a tap on the other switches, but pushes a robot that he faces, and joins one who waits on the stairs', async () => {
  expect([
    await tapped('player', '@i.>', [1, 0]),
    await tapped('robot', 'xi.>', [0, 0]),
    await tapped('player', 'xi.>', [1, 0]),
    await tapped('player', '@..i>', [4, 0], 'o'),
    await tapped('robot', 'i..@>', [4, 0], 'r'),
  ]).toEqual(['switch', 'switch', 'r', 'rrr', 'ooo']);
});
