// What the scenarios leave out: cues, draws, spawns and secrets.
import { expect, test } from 'vitest';
import { puzzleOf } from '../../games/game';
import { isSideWin } from '../puzzle';
import { CASTLE_MECHANICS } from './mechanics';
import { build, play, room } from './testing';
import { previewSwings } from './view';

test('a turn alone is a move, and a second bump is not', () => {
  expect(play('@#', 'rr').cost).toBe(1);
});

test('a refused push names what stopped its line', () => {
  expect(play('x$H#', 'r').last).toEqual([{ type: 'bumped', at: [3, 0], blocker: 'wall', toward: 'right' }]);
});

test('a blocked swing names its blocker', () => {
  expect(play('..x$|&$H.', 'ge').last).toMatchObject([
    { type: 'swing-blocked', aim: [2, 1], at: [0, 1], blocker: 'ghost' },
  ]);
});

test('swing previews show where each would land and which way its blow runs', () => {
  const { puzzle, state } = play('.#.|.x$|.H.', 'g');
  expect(previewSwings(puzzle.room, state)).toMatchObject([
    { side: 'left', aim: [1, 0], blow: 'left', blocked: true },
    { side: 'right', aim: [1, 2], blow: 'left', line: [[1, 2]], blocked: false },
  ]);
});

test('contents are drawn from the seed, by their odds', () => {
  const legend = {
    k: { kind: 'box', contents: [{ thing: 'apple', odds: 3 }, { thing: 'coin' }, { thing: 'ghost', odds: 0 }] },
  };
  const draw = (seed) => play('.xT|#k.', 'ge', legend, { seed }).pieces[1].type.kind;
  const draws = Array.from({ length: 200 }, (_, seed) => draw(seed));
  expect(new Set(draws)).toEqual(new Set(['apple', 'coin']));
  expect(draws.filter((kind) => kind === 'apple').length).toBeGreaterThan(130);
  expect(draws.map((_, seed) => draw(seed))).toEqual(draws);
});

test('counters pass 255', () => {
  const rows = Array.from({ length: 3 }, (_, y) => `${y === 0 ? '@' : 'o'}${'o'.repeat(99)}`);
  expect(play(rows, `${'r'.repeat(99)}d${'l'.repeat(99)}d${'r'.repeat(99)}`).counters).toEqual({ coin: 299 });
});

test('he arrives at a named spawn, or else at the player', () => {
  const level = room('@.s', { s: { kind: 'spawn', id: 'below' } });
  const arrival = (spawn) => puzzleOf(level, { spawn }).playerAt(puzzleOf(level, { spawn }).start);
  expect([arrival('below'), arrival(undefined), arrival('gone')]).toEqual([
    [2, 0],
    [0, 0],
    [0, 0],
  ]);
});

test('stairs behind a secret door are a secret exit only if there is another', () => {
  const leftInSecret = (map) => {
    const { puzzle, state, status } = play(map, 'rdd');
    return [status, isSideWin(puzzle, state)];
  };
  expect(leftInSecret('@d?|>S#|#>#')).toEqual(['won', true]);
  expect(leftInSecret('@d?|.S#|#>#')).toEqual(['won', false]);
});

test.each([
  ['@~>', true],
  ['@K~>', false],
  ['@rB>', true],
  ['@HbyG>', false],
])('%s is hopeless at a glance: %s', (map, expected) => {
  expect(build(map).isHopeless(build(map).start)).toBe(expected);
});

test.each([
  ['@$.', 'r', 'push'],
  ['@$$.', 'r', 'push line-push'],
  ['.x$', 'gl', 'carry pull'],
  ['x$H.', 'gr', 'push carry carry-push'],
  ['.x$|~H.', 'ge', 'swing knock bridge'],
  ['...x$|#HkH.', 'ge', 'swing nutcrack'],
  ['.xT|Ok.', 'ge', 'swing hammer bell bell-through'],
  ['@H-', 'r', 'push plate heavy-plate'],
  ['@..|&bB', 'r', 'key ghost ghost-push'],
])('in %s the last of %s uses: %s', (map, moves, expected) => {
  const { last } = play(map, moves);
  expect(
    Object.keys(CASTLE_MECHANICS)
      .filter((name) => CASTLE_MECHANICS[name](last))
      .join(' '),
  ).toBe(expected);
});
