import { LEVEL_FORMAT } from '../../formats/level-format';
import type { Level } from '../../games/game';
import { IN_WALLS } from '../../games/reactor/faults';
import { reactor } from '../../games/reactor/game';
import { beside, DIRECTIONS, FACINGS, findAll, hasKind, isFloorAt, type Point, thingsAt } from '../../sim/grid';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { ITEMS, NETWORKS, SUBSTANCES } from '../../sim/reactor/things';
import { capital } from '../../ui/kit/words';
import type { Field, LooseThing } from '../field';
import type { Brush, GameEditor } from '../game-editor';
import { campaignFields, NAMING } from '../level-fields';
import { starterMap } from '../starter';

const brush = (name: string, kind: string, properties = {}, icon?: string): Brush => ({
  name,
  thing: { kind, ...properties },
  icon,
});

const network: Field = { key: 'network', label: 'Network', type: 'choice', options: NETWORKS };
const link: Field = { key: 'link', label: 'Link', type: 'text', required: true };
const rings: Field[] = [{ key: 'amount', label: 'Depth in rings', type: 'number', least: 1, most: 9 }];
const enabled = (usual: boolean): Field => ({ key: 'on', label: 'Enabled', type: 'flag', usual });

/** The next side, after the one `old` faces, that opens onto floor. So painting a thing again turns it. */
function nextFace(level: Level, at: Point, old: LooseThing | undefined) {
  const first = FACINGS.findIndex((face) => face === (old?.face ?? 'right')) + 1;
  const isOpen = (side: number) => isFloorAt(level, beside(at, side));
  return FACINGS[DIRECTIONS.map((turn) => (first + turn) % 4).find(isOpen) ?? first % 4];
}

/** The first link name that no other thing of this kind has, so that controls and sprinklers pair up as they are placed. */
function freeLink(level: Level, kind: string): string {
  const taken = findAll(level, kind).map(({ thing }) => (thing as LooseThing).link);
  let number = 1;
  while (taken.includes(`${number}`)) number++;
  return `${number}`;
}

function fit(level: Level, at: Point, thing: LooseThing): LooseThing[] {
  const here = thingsAt(level, at) as LooseThing[];
  const old = here.find(({ kind }) => kind === thing.kind);
  const beneath = NETWORKS.filter((name) => hasKind(here, `pipe-${name}`));
  const wall = { kind: 'wall' };
  if (thing.kind === 'control') return [{ ...thing, link: old?.link ?? thing.link ?? freeLink(level, 'control') }];
  if (thing.kind === 'sprinkler') {
    return [
      wall,
      { kind: 'pipe-water' },
      { ...thing, link: old?.link ?? thing.link ?? freeLink(level, 'sprinkler'), face: nextFace(level, at, old) },
    ];
  }
  if (!['source', 'valve', 'leak'].includes(thing.kind)) return [thing];
  // These take the network that they are put on, and bring a length of pipe if there is none.
  const chosen = beneath.find((name) => name === thing.network) ?? beneath[0] ?? thing.network;
  const isInWall = thing.kind === 'leak' && (chosen === 'power' || hasKind(here, 'wall'));
  const fitted = { ...thing, network: chosen, face: isInWall ? nextFace(level, at, old) : undefined };
  return [...(isInWall ? [wall] : []), { kind: `pipe-${chosen}` }, fitted];
}

export const reactorEditor: GameEditor = {
  starter: { format: LEVEL_FORMAT, game: 'reactor', map: starterMap({ 4: '......R' }) },
  brushes: [
    ...['wall', 'floor', 'outside'].map((kind) => brush(capital(kind), kind)),
    brush('Robot', 'player'),
    brush('Reactor control', 'reactor'),
    ...NETWORKS.map((name) => brush(`${capital(name)} line`, `pipe-${name}`)),
    ...['source', 'valve', 'leak'].map((kind) => brush(capital(kind), kind, { network: 'water' })),
    ...['consumer', 'sprinkler'].map((kind) => brush(capital(kind), kind)),
    brush('Sprinkler control', 'control'),
    ...['door', 'terminal'].map((kind) => brush(capital(kind), kind)),
    ...ITEMS.map((item) => ({
      ...brush(`Supply of ${item}`, 'supply', { item }, item),
      owns: (thing: LooseThing) => thing.item === item,
    })),
    brush('Puddle', 'water'),
    brush('Spilt fuel', 'fuel'),
    brush('Hot floor', 'heat'),
    brush('Live floor', 'charge'),
  ],
  pictureOf: (name) => ({ sheet: 'reactor', name }),
  fields: {
    source: [network, enabled(true)],
    consumer: [enabled(true)],
    valve: [network, { key: 'open', label: 'Open', type: 'flag', usual: true }],
    control: [link, enabled(false)],
    sprinkler: [link, { key: 'face', label: 'Outlet', type: 'choice', options: FACINGS }],
    leak: [
      network,
      { key: 'face', label: 'Face, in a wall', type: 'choice', options: ['none', ...FACINGS], usual: 'none' },
    ],
    door: [{ key: 'open', label: 'Open', type: 'flag' }],
    supply: [
      { key: 'item', label: 'Hands out', type: 'choice', options: ITEMS },
      { key: 'count', label: 'How many', type: 'number', least: 1, most: 9 },
    ],
    water: rings,
    fuel: rings,
  },
  levelFields: [
    ...NAMING,
    { key: 'hidden', label: 'Pipes are buried', type: 'flag' },
    {
      key: 'needs',
      label: 'Consumers needed',
      type: 'record',
      fields: NETWORKS.map((name) => ({ key: name, label: capital(name), type: 'number', least: 0, most: 99 })),
    },
    { key: 'floor', label: 'Campaign group', type: 'number', least: 0, most: 9 },
    ...campaignFields(reactor),
  ],
  unique: ['player', 'reactor'],
  links: { key: 'link', targets: ['sprinkler'] },
  clash: (first, second) => first === 'sprinkler' && !IN_WALLS.includes(second),
  fit,
  palette: { adds: ['wall', ...SUBSTANCES], removes: ['wall', 'door', 'leak', 'valve', ...SUBSTANCES] },
  advance: (puzzle, state) => (puzzle as ReactorPuzzle).pulseRunner.pulse(state),
};
