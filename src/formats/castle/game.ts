import type { CastleEvent } from '../../sim/castle/events';
import { CASTLE_MECHANICS } from '../../sim/castle/mechanics';
import { CastlePuzzle } from '../../sim/castle/puzzle';
import { GROUNDS } from '../../sim/castle/room';
import { EFFECTS, PIECES, type RoomPlan, type Thing } from '../../sim/castle/things';
import { isOneOf } from '../../sim/grid';
import type { Game, Level } from '../game';
import { roomFaults, roomProblems } from './faults';
import { roomParts } from './parts';
import { reportRoom, roomNow } from './report';
import { CASTLE_KINDS, readCastleThing } from './things';

const planOf = ({ width, height, cells, details: { rules, seed } }: Level<Thing>): RoomPlan => ({
  width,
  height,
  cells,
  rules,
  seed,
});

export const castle: Game<Thing, CastleEvent> = {
  name: 'castle',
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
    trigger: '?',
    bell: 'OQ',
    cauldron: 'U',
    book: 'k',
    player: 'x',
    spawn: 's',
    'stairs-down': 'vV',
    'stairs-up': '^',
    goal: '+*',
  },
  layers: [],
  exclusiveKinds: {
    objects: [...PIECES, 'player'],
    'kinds of ground': Object.keys(GROUNDS),
    staircases: ['stairs-down', 'stairs-up'],
  },
  mechanics: CASTLE_MECHANICS,
  readThing: readCastleThing,
  faults: (level) => roomFaults(planOf(level)),
  review: (level) => ({ problems: roomProblems(planOf(level)), warnings: [] }),
  parts: (level) => (level.details.rules === 'classic' ? [] : roomParts(level)),
  createPuzzle: (level, spawn) => new CastlePuzzle(planOf(level), spawn),
  createInert: (level, inert) => (isOneOf(EFFECTS, inert) ? new CastlePuzzle({ ...planOf(level), inert }) : undefined),
  report: reportRoom,
  thingsNow: roomNow,
};
