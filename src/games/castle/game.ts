import * as z from 'zod/mini';
import { type Details, levelSchema, movesField } from '../../formats/level-format';
import { pickMoves } from '../../formats/moves';
import { label, text, wholeNumber } from '../../formats/schema';
import type { CastleEvent } from '../../sim/castle/events';
import { countersOf } from '../../sim/castle/food';
import { CASTLE_MECHANICS } from '../../sim/castle/mechanics';
import { CASTLE_LETTERS, CastlePuzzle, ROBOT_STEP } from '../../sim/castle/puzzle';
import { GROUNDS } from '../../sim/castle/room';
import { EFFECTS, PIECES, type RoomPlan, type Thing, wayOn } from '../../sim/castle/things';
import { isOneOf, type Kinded } from '../../sim/grid';
import { playOut } from '../../sim/puzzle';
import { type Game, type Level, puzzleOf } from '../game';
import { hasWayOn, roomFaults, roomProblems } from './faults';
import { roomParts } from './parts';
import { reportRoom, roomNow } from './report';
import { CASTLE_KINDS, readCastleThing } from './things';
import { robotIn } from './walking';

export interface CastleDetails extends Details {
  /** Sets its look and music. */
  readonly floor?: number;
  readonly seed?: number | string;
  /** Whether it is finished by the stairs up. */
  readonly climb?: boolean;
  /** Stands in for `flavour` once the power is on. */
  readonly poweredFlavour?: string;
  /** A win that also collects all the food, and one by the secret exit. */
  readonly haul?: string;
  readonly secret?: string;
}

export type CastleLevel = Level<Thing, CastleDetails>;

export const planOf = ({ width, height, cells, details: { seed, climb } }: CastleLevel): RoomPlan => ({
  width,
  height,
  cells,
  seed,
  climb,
});

/** What holds for any game that is played in a castle's rooms. */
export const ROOM_GAME = {
  gameField: 'castle',
  unit: 'move',
  kinds: CASTLE_KINDS,
  legend: {
    '.': 'floor',
    ' ': 'outside',
    '#': 'wall',
    '=': 'low-wall',
    '~': 'water',
    '@': 'player',
    $: 'box',
    H: 'heavy',
    T: 'hammer',
    d: 'duck',
    i: 'robot',
    b: 'key-blue',
    r: 'key-red',
    y: 'key-yellow',
    g: 'key-green',
    B: 'door-blue',
    R: 'door-red',
    Y: 'door-yellow',
    G: 'door-green',
    a: 'apple',
    p: 'pear',
    c: 'cheese',
    o: 'coin',
    '&': 'ghost',
    '>': 'stairs-down',
    '<': 'stairs-up',
  },
  spareGlyphs: {
    plate: '_-',
    gate: 'DEF',
    'secret-door': 'S',
    socket: ':;',
    coil: '!/|',
    tower: 'M',
    trigger: '?',
    bell: 'OQ',
    cauldron: 'U',
    book: 'k',
    player: 'x',
    spawn: 's',
    'stairs-down': 'vV',
    'stairs-up': '^',
    goal: '+*',
    hole: 'O0',
    landing: 'L',
    treasure: '*',
  },
  layers: [],
  exclusiveKinds: {
    objects: [...PIECES, 'player'],
    'kinds of ground': Object.keys(GROUNDS),
    staircases: ['stairs-down', 'stairs-up'],
  },
  mechanics: CASTLE_MECHANICS,
  readThing: readCastleThing,
  unplayedProperties: ['text', 'to', 'spawn', 'title', 'nudge', 'solution'],
  formerNames: new Map([['odds', 'weight']]),
  report: reportRoom,
  thingsNow: roomNow,
};

export const castle: Game<Thing, CastleDetails, CastleEvent> = {
  ...ROOM_GAME,
  name: 'castle',
  schema: levelSchema({
    place: { floor: z.optional(wholeNumber(0, 9)) },
    rules: {
      poweredFlavour: z.optional(text(1000)),
      rules: z.optional(z.enum(['castle', 'classic'])),
      climb: z.optional(z.boolean()),
      seed: z.optional(z.union([z.number(), label])),
    },
    wins: { haul: movesField, secret: movesField },
  }),
  playedDetails: ({ seed, climb }) => ['castle', seed, climb ? ['climb'] : []],
  facingKinds: ['player', 'spawn', 'coil'],
  robot: { letters: CASTLE_LETTERS.slice(ROBOT_STEP), walkerIn: robotIn },
  otherWins: ['haul', 'secret'],
  sideWin: { field: 'secret', by: 'the secret exit' },
  faults: (level) => roomFaults(planOf(level)),
  review: (level) => ({
    problems: [
      ...(hasWayOn(planOf(level))
        ? []
        : [{ cause: `there is no way to win: no ${wayOn(level.details).replace('-', ' ')}` }]),
      ...roomProblems(level),
    ],
    warnings: [],
  }),
  parts: roomParts,
  createPuzzle: (level, arrival) => new CastlePuzzle(planOf(level), arrival),
  createInert: (level, inert) => (isOneOf(EFFECTS, inert) ? new CastlePuzzle({ ...planOf(level), inert }) : undefined),
  haulOf: ({ room }: CastlePuzzle, state) => countersOf(room, state),
  fullHaul(level) {
    const { haul } = level.details;
    if (haul === undefined) return undefined;
    const puzzle = puzzleOf(level) as CastlePuzzle;
    return countersOf(puzzle.room, playOut(puzzle, pickMoves(puzzle, haul)).state);
  },
};

export const floorOf = ({ details }: Level<Kinded, CastleDetails>) => details.floor ?? 1;
