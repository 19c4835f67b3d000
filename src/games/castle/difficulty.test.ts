import { expect, test } from 'vitest';
import { pickMoves } from '../../formats/moves';
import { play, room } from '../../sim/castle/testing';
import { runToEnd } from '../../solver/task';
import { puzzleOf } from '../game';
import { careersIn } from './careers';
import { rankRoom } from './difficulty';

const rank = (level, letters) => runToEnd(rankRoom(level, pickMoves(puzzleOf(level), letters)));

test('length earns nothing', () => {
  expect(rank(room('@H.........~>'), 'r'.repeat(12)).score).toBe(0);
});

test('a weight that must first go the wrong way is a detour', () => {
  expect(rank(room('##@...|>~.H..'), 'rrdllll').detours).toBe(0);
  expect(rank(room('###...|>~@H..'), 'rurrdlllll').detours).toBe(1);
});

test('a piece that is taken up again after another is a return', () => {
  expect(rank(room('@$..|.$..'), 'rrlldrr').returns).toBe(0);
  expect(rank(room('@$..|.$..'), 'rldrur').returns).toBe(1);
});

test('a weight that can be sunk in the wrong water is a trap', () => {
  expect(rank(room('##@.|>~H.|####'), 'rdlll').traps).toBe(0);
  expect(rank(room('##@.|>~H.|##~#'), 'rdlll').traps).toBe(1);
});

test.each([
  ['a key that is swung at a weight', '#xr#|.H.B|#.##', 'ge', [['club'], []]],
  ['a box that is pushed into another', '@$$.', 'r', [['ram'], []]],
  ['weights round a nut, and what comes out', '$x.##|#HkH#', 'lgq', [['club'], ['link'], ['nut'], ['link'], []]],
  ['a box on a plate that is only crossed', '@$_.#|####D', 'rr', [[]]],
  ['a box that keeps a gate open', '@_$D|####', 'rr', [['doorstop']]],
  ['the robot in a socket under an arc', '##!|i.:|@##', 'oo', [['shield', 'plug']]],
])('the roles of %s', (_, map, letters, roles) => {
  const { puzzle, batches } = play(map, letters);
  expect(careersIn(puzzle.room, puzzle.start, batches).map((career) => [...career.roles])).toEqual(roles);
});
