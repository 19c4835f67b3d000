import { LEVEL_FORMAT } from '../../formats/level-format';
import { firstHalfOf } from '../../games/campaign';
import { castleCampaign } from '../../games/castle/campaign';
import { UNDER_LANDINGS } from '../../games/castle/faults';
import { castle, floorOf } from '../../games/castle/game';
import { PACKABLE } from '../../games/castle/things';
import { FOODS, GATES, isRope, KEY_DOORS, KEYS, OBJECTS, OPENS, PIECES, POWER } from '../../sim/castle/things';
import { FACINGS, isOneOf } from '../../sim/grid';
import { capital, spoken } from '../../ui/kit/words';
import type { Field, LooseThing } from '../field';
import type { Brush, GameEditor } from '../game-editor';
import { campaignFields, NAMING, winField } from '../level-fields';
import { starterMap } from '../starter';
import { DRAW_ORDER } from './draw-order';
import { CASTLE_JOINERY } from './joinery';
import { withFreeId } from './names';
import { reviewRoom } from './review';

const MASONRY = ['floor', 'wall', 'low-wall', 'water'];
const SOLID = [...KEY_DOORS, ...GATES, 'bell', 'cauldron', 'coil'];

const brush = (kind: string, properties = {}): Brush => ({
  name: capital(spoken(kind)),
  thing: { kind, ...properties },
});
const plain = (...kinds: string[]) => kinds.map((kind) => brush(kind));
const isRamp = ({ ramp }: LooseThing) => ramp === true;
const isRoped = ({ group }: LooseThing) => isRope(group as string | undefined);

export const ROOM_BRUSHES: Brush[] = [
  ...plain('wall', 'floor', 'low-wall', 'water', 'outside', 'player', 'stairs-down', 'box', 'heavy', 'goal'),
  brush('plate', { group: 'red' }),
  {
    ...brush('plate', { group: 'red', heavy: true }),
    name: 'Heavy plate',
    icon: 'heavy-plate',
    owns: ({ heavy }) => heavy === true,
  },
  brush('gate', { group: 'red' }),
  brush('bell', { group: 'red' }),
  brush('cauldron', { group: 'red', wants: ['apple'] }),
  ...plain('hammer', ...KEYS.flatMap((key, index) => [key, KEY_DOORS[index]]), ...FOODS, 'ghost', 'book', 'duck'),
  brush('robot'),
  brush('socket', { group: 'red' }),
  brush('coil', { facing: 'down' }),
  brush('tower'),
  brush('trigger', { group: 'secret', wants: 'duck' }),
  brush('secret-door', { group: 'secret' }),
  brush('stairs-up'),
  brush('spawn', { id: 'below' }),
  { ...brush('stairs-down', { ramp: true }), name: 'Ramp down', icon: 'ramp-down', owns: isRamp },
  { ...brush('stairs-up', { ramp: true }), name: 'Ramp up', icon: 'ramp-up', owns: isRamp },
  brush('hole'),
  brush('landing', { id: 'landing' }),
  { ...brush('plate', { group: 'castle/rope' }), name: 'Rope plate', icon: 'rope-plate', owns: isRoped },
  { ...brush('gate', { group: 'castle/rope' }), name: 'Rope gate', icon: 'rope-gate', owns: isRoped },
  {
    ...brush('gate', { group: POWER }),
    name: 'Reactor gate',
    icon: 'power-gate',
    owns: ({ group }) => group === POWER,
  },
  brush('treasure', { id: 'trunk' }),
];

const name: Field = { key: 'name', label: 'Name, for triggers', type: 'text' };
const group: Field = { key: 'group', label: 'Group, or castle/NAME for a rope', type: 'text' };
const facing: Field = { key: 'facing', label: 'Facing', type: 'choice', options: FACINGS, usual: 'down' };
const contents: Field = { key: 'contents', label: 'Contents', type: 'contents', options: PACKABLE };
const gate: Field[] = [group, { key: 'opens', label: 'Opens', type: 'choice', options: OPENS, usual: 'while-pressed' }];
const id: Field = { key: 'id', label: 'Id', type: 'text', required: true };
const to: Field = { key: 'to', label: 'Leads to room', type: 'text' };
const stairs: Field[] = [
  to,
  { key: 'spawn', label: 'Arrives at spawn', type: 'text' },
  { key: 'ramp', label: 'A ramp: what he holds goes too', type: 'flag' },
];

const isOccupant = (kind: string) => isOneOf([...PIECES, 'player', 'spawn'], kind);
const isArrival = (kind: string) => kind === 'player' || kind === 'spawn';

export function pictureInRoom(kind: string, floor: number) {
  if (kind === 'player') return { sheet: 'hero-leotard', name: 'stand-down' };
  return { sheet: MASONRY.includes(kind) ? `floor-${floor}` : 'things', name: kind };
}

export const castleEditor: GameEditor = {
  starter: { format: LEVEL_FORMAT, game: 'castle', map: starterMap({ 4: '......>' }) },
  brushes: ROOM_BRUSHES.filter(({ thing }) => thing.kind !== 'goal'),
  pictureOf: (kind, level) => pictureInRoom(kind, floorOf(level)),
  fields: {
    ...Object.fromEntries(OBJECTS.map((kind) => [kind, [contents, name]])),
    heavy: [name],
    ghost: [name],
    book: [{ key: 'text', label: 'Text', type: 'prose', longest: 4000 }, contents, name],
    player: [facing],
    spawn: [id, facing],
    hole: [to, { key: 'landing', label: 'Falls on landing', type: 'text' }],
    landing: [id],
    treasure: [
      id,
      { key: 'title', label: 'Name', type: 'text' },
      { key: 'nudge', label: 'Nudge towards it', type: 'prose', longest: 1000 },
      { key: 'solution', label: 'Route to it', type: 'prose', longest: 4000 },
    ],
    plate: [group, { key: 'heavy', label: 'Weights only', type: 'flag' }],
    trigger: [group, { key: 'wants', label: 'Wants the name', type: 'text', required: true }],
    bell: [group],
    socket: [group],
    coil: [facing],
    cauldron: [group, { key: 'wants', label: 'Wants', type: 'list', options: OBJECTS }],
    gate,
    'secret-door': gate,
    'stairs-down': stairs,
    'stairs-up': stairs,
  },
  levelFields: [
    ...NAMING,
    {
      key: 'floor',
      label: 'Floor, for its look',
      type: 'ordinal',
      names: firstHalfOf(castleCampaign).map((floor) => floor.name),
    },
    ...campaignFields(castle),
    { key: 'seed', label: 'Seed, for drawn contents', type: 'text' },
    { key: 'climb', label: 'A climb: the stairs up finish it', type: 'flag' },
    { key: 'poweredFlavour', label: 'Flavour once the power is on', type: 'prose', longest: 1000 },
    winField('haul', 'Solution with all the food'),
    winField('secret', 'Solution by the secret exit'),
  ],
  unique: ['player', 'robot'],
  exits: ['stairs-down', 'stairs-up'],
  links: { key: 'group', targets: GATES },
  review: reviewRoom,
  joinery: CASTLE_JOINERY,
  fit: withFreeId,
  order: DRAW_ORDER,
  palette: {
    adds: ['wall', 'low-wall', 'water', 'box', 'heavy'],
    removes: ['wall', 'low-wall', 'water', 'box', 'heavy', 'hammer', 'ghost', 'coil', 'gate', ...KEY_DOORS, ...KEYS],
  },
  clash: (first, second) =>
    first === 'hole' ||
    (first === 'landing' && !UNDER_LANDINGS.includes(second)) ||
    (SOLID.includes(first) && isOccupant(second)) ||
    (isArrival(first) && (second === 'water' || second === 'low-wall')) ||
    (first === 'spawn' && isOneOf(PIECES, second)),
};
