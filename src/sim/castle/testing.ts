import fc from 'fast-check';
import { readDrawing } from '../../formats/level';
import { parseMoves } from '../../formats/moves';
import { castle } from '../../games/castle/game';
import { classic } from '../../games/classic/game';
import { puzzleOf } from '../../games/game';
import { playable } from '../../games/level';
import { playOut } from '../puzzle';
import type { CastlePuzzle } from './puzzle';
import { viewRoom } from './view';

/** Glyphs that tests may use without a legend of their own. */
export const TEST_LEGEND = {
  x: { kind: 'player', facing: 'right' },
  ':': { kind: 'socket', group: 'a' },
  '!': { kind: 'coil', facing: 'down' },
  '/': { kind: 'coil', facing: 'right' },
  M: 'tower',
  _: { kind: 'plate', group: 'a' },
  '-': { kind: 'plate', group: 'b', heavy: true },
  D: { kind: 'gate', group: 'a' },
  E: { kind: 'gate', group: 'b', opens: 'once-pressed' },
  F: { kind: 'gate', group: 'a', opens: 'while-released' },
  S: { kind: 'secret-door', group: 's' },
  '?': { kind: 'trigger', group: 's', wants: 'duck' },
  O: { kind: 'bell', group: 'a' },
  U: { kind: 'cauldron', group: 'b', wants: ['apple', 'box'] },
  k: { kind: 'box', contents: 'key-blue' },
  K: { kind: 'box', contents: 'heavy' },
  J: { kind: 'box', contents: 'ghost' },
  f: ['water', 'box'],
  V: { kind: 'stairs-down', ramp: true },
  m: { kind: 'book', text: 'Lift with the legs.' },
};

/** A level from rows, or from one string with `|` between them. */
export const room = (map: string | string[], legend = {}, more = {}) =>
  playable(
    readDrawing(more.rules === 'classic' ? classic : castle, {
      format: 1,
      game: 'castle',
      map: Array.isArray(map) ? map : map.split('|'),
      legend: { ...TEST_LEGEND, ...OTHER_KINDS, ...legend },
      ...more,
    }),
  );

export const build = (map: string | string[], legend = {}, more = {}) =>
  puzzleOf(room(map, legend, more)) as CastlePuzzle;

export function play(map: string | string[], letters: string, legend = {}, more = {}) {
  const puzzle = build(map, legend, more);
  const { state, batches, cost } = playOut(puzzle, parseMoves(puzzle, letters));
  return { ...viewRoom(puzzle.room, state), puzzle, state, batches, cost, last: batches.at(-1) ?? [] };
}

/** Glyphs for the kinds that no other legend draws, so that a new kind is in random rooms from the day it is added. */
const drawn = { ...castle.legend, ...TEST_LEGEND };
const kindsOf = (entry) => [entry].flat().map((thing) => thing.kind ?? thing);
const OTHER_KINDS = Object.fromEntries(
  Object.keys(castle.kinds)
    .filter((kind) => !Object.values(drawn).flatMap(kindsOf).includes(kind))
    .map((kind, index) => [
      String.fromCodePoint(0x3b1 + index),
      ['spawn', 'landing', 'treasure'].includes(kind) ? { kind, id: 'side' } : kind,
    ]),
);

/** A glyph or more for every kind of thing but the player. */
export const EVERY_GLYPH = Object.entries({ ...drawn, ...OTHER_KINDS }).flatMap(([glyph, entry]) =>
  kindsOf(entry).includes('player') ? [] : glyph,
);

/** A room has one robot and one tower at most. */
const SINGLES = 'iM';

const CROWD = [...'..................#~$HH>ii', ...EVERY_GLYPH];

/** The rows of a crowded room with one player, for `build`. */
export const arbitraryRoomOf = (glyphs: string[], longestSide = 6) =>
  fc
    .tuple(fc.integer({ min: 3, max: longestSide }), fc.integer({ min: 3, max: longestSide }))
    .chain(([width, height]) =>
      fc
        .tuple(
          fc.array(fc.constantFrom(...glyphs), { minLength: width * height, maxLength: width * height }),
          fc.nat(width * height - 1),
        )
        .map(([cells, player]) =>
          Array.from({ length: height }, (_, y) =>
            cells
              .map((glyph, index) => (SINGLES.includes(glyph) && cells.indexOf(glyph) < index ? '.' : glyph))
              .with(player, '@')
              .slice(y * width, (y + 1) * width)
              .join(''),
          ),
        ),
    );

export const arbitraryRoom = arbitraryRoomOf(CROWD);

export const arbitraryMoves = fc.array(fc.nat(10), { minLength: 20, maxLength: 80 });
