import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseMoves } from '../formats/moves';
import { hasPiece } from '../sim/castle/board';
import { build, room } from '../sim/castle/testing';
import { samePoint, stepsBetween } from '../sim/grid';
import { playOut } from '../sim/puzzle';
import { pick, seededRandom } from '../sim/random';
import { build as buildPlant } from '../sim/reactor/testing';
import { previewLength } from '../solver/focus';
import { findWay } from '../solver/hints';
import { searchFewest } from '../solver/search';
import { runToEnd } from '../solver/task';
import { playerIn, walkTowards } from '../solver/walks';
import { tapToWalk } from '../ui/castle/tap';
import { everyLevelIn } from './campaign';
import { roomFocus } from './castle/focus';
import { robotIn } from './castle/walking';
import { puzzleOf } from './game';
import { openLevel } from './level';
import { reactorFocus } from './reactor/focus';
import { walkSafely } from './reactor/walk';
import { GAMES } from './registry';

const FOCUS = { castle: roomFocus, reactor: reactorFocus };

const focusOf = (game, puzzle, played, way) =>
  FOCUS[game](puzzle, playOut(puzzle, parseMoves(puzzle, played)).state, parseMoves(puzzle, way));

test.each([
  ['@.H~>', 'rrrr', { at: [2, 0], after: 1 }],
  ['@..>', 'rrr', { at: [3, 0], after: 2 }],
  // The walk that a click on the stairs makes would leave a ghost in the way for good.
  ['@###.|...#.|.&>#&|.D$H#', 'dddurr', { at: [0, 2], after: 5, words: 'a walk to the marked cell' }],
  // His own steps can wait, wherever the search put them.
  ['@..D>|i.:##', 'roro', { at: [2, 1], after: 3, who: 'robot' }],
  // The robot must shield him before he can reach the box.
  ['###!###|#i..###|@....$.', 'rororrr', { at: [3, 1], after: 6, who: 'robot', words: 'a walk to the marked cell' }],
  ['MM.|MM.|.@>', 'ugr', { at: [1, 1], after: 1 }],
  ['MM.|MM.|.@>', 'ug|r', { at: [1, 1], after: 0 }],
])('in the castle room %s, what matters first in %s is %j', (map, way, focus) => {
  const [rest, played = ''] = way.split('|').reverse();
  expect(focusOf('castle', build(map), played, rest)).toEqual(focus);
});

test.each([
  ['', 'rwhrra', { at: [1, 0], after: 1 }],
  ['rw', 'hrra', { at: [1, 0], after: 0, words: 'putting on the shield, right here' }],
  ['rwh', 'rra', { at: [2, 0], after: 0, words: 'a step onto the marked hot cell' }],
  ['rwhr', 'ra', { at: [3, 0], after: 1 }],
])('in the reactor after "%s", what matters first in %s is %j', (played, way, focus) => {
  expect(focusOf('reactor', buildPlant('@H^R'), played, way)).toEqual(focus);
});

/** The walks that a player might take to a marked cell. A click on himself or on an object beside him is no walk. */
const WALKS = {
  castle(puzzle, state, at, walker) {
    const isAtHand = stepsBetween(walker.at(state), at) === 1 && hasPiece(state, puzzle.room.cellAt(at));
    return isAtHand ? [] : [tapToWalk(puzzle, state, at, walker).moves];
  },
  reactor(puzzle, state, at) {
    const isSafe = (after, events) =>
      events.every(
        (event) =>
          event.type !== 'destroyed' && (event.type !== 'shield-worn' || samePoint(puzzle.playerAt(after), at)),
      );
    return [walkSafely(puzzle, state, at), walkTowards(puzzle, state, at, isSafe)];
  },
};
const STRAYING = { castle: { every: 3, moves: 2 }, reactor: { every: 1, moves: 4 } };
/** Little rooms for two, with their solutions. */
const PAIRED = { '##!###|i=..##|@....>|#...##': 'ugrrrer', '@.$.D>|i==.##|..:=##': 'rrgergoosruqnnogr' };
const NEARBY = { positions: 3000, bytes: 1e8 };

describe.each(['castle', 'reactor'])('following a hint never loses in the %s', (game) => {
  const { chapters } = GAMES[game].campaign;
  const files = chapters.flatMap(everyLevelIn).map((id) => `${id}.json`);
  test.each([...files, ...(game === 'castle' ? Object.keys(PAIRED) : [])])('%s', async (file) => {
    const level =
      file in PAIRED
        ? room(file, {}, { solution: PAIRED[file] })
        : await openLevel(JSON.parse(readFileSync(`levels/${game}/${file}`, 'utf8')));
    const puzzle = puzzleOf(level);
    const solution = parseMoves(puzzle, level.details.solution);
    const stored = { from: puzzle.start, moves: solution };
    const random = seededRandom(file);
    const { every, moves: strayed } = STRAYING[game];

    // The climb's positions cost far more to search from.
    const stride = level.details.climb ? 4 : 1;
    for (let played = 0; played < solution.length; played += stride) {
      const onLine = playOut(puzzle, solution.slice(0, played)).state;
      const stray = Array.from({ length: strayed }, () => pick(random, puzzle.moves));
      for (const from of played % every === 0 ? [onLine, playOut(puzzle, stray, onLine).state] : [onLine]) {
        const { moves: way } = runToEnd(searchFewest(puzzle, { from, budget: NEARBY, rejoin: [stored] }));
        if (!way?.length) continue;
        const focus = FOCUS[game](puzzle, from, way);
        const walker = focus.who === 'robot' ? robotIn(puzzle) : playerIn(puzzle);
        const walks = samePoint(focus.at, walker.at(from)) ? [] : WALKS[game](puzzle, from, focus.at, walker);
        // The robot can always get all the way there: nothing that must be done first has been passed over.
        if (game === 'reactor' && walks.length > 0)
          expect(puzzle.playerAt(playOut(puzzle, walks[1] ?? [], from).state)).toEqual(focus.at);
        for (const moves of [...walks, way.slice(0, previewLength(focus))]) {
          const { state } = playOut(puzzle, moves ?? [], from);
          const lines = [stored, { from, moves: way }];
          const isWinnable =
            puzzle.status(state) === 'won' ||
            runToEnd(searchFewest(puzzle, { from: state, budget: { ...NEARBY, positions: 300 }, rejoin: lines }))
              .moves ||
            runToEnd(findWay(puzzle, state, lines)).moves;
          expect(isWinnable, `after ${played} moves, towards ${focus.at}`).toBeTruthy();
        }
      }
    }
  });
});
