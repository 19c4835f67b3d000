import * as z from 'zod/mini';
import { type Details, levelSchema } from '../../formats/level-format';
import { label, thing, wholeNumber } from '../../formats/schema';
import { FACINGS, findAll, type Grid, indexAt, isOneOf, isWalling, type Kinded } from '../../sim/grid';
import type { State } from '../../sim/puzzle';
import type { ReactorEvent } from '../../sim/reactor/events';
import { REACTOR_MECHANICS } from '../../sim/reactor/mechanics';
import { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { EFFECTS, ITEMS, NETWORKS, type PlantPlan, PROPS, SUBSTANCES, type Thing } from '../../sim/reactor/things';
import { viewPlant } from '../../sim/reactor/view';
import type { Game, Level } from '../game';
import { unusedProps } from './actions-taken';
import { plantFaults, reviewPlant } from './faults';

const PIPES = NETWORKS.map((name) => `pipe-${name}`);

const network = z.enum(NETWORKS);
const flag = z.optional(z.boolean());
const face = z.enum(FACINGS);
const few = z.optional(wholeNumber(1, 9));

const KINDS: Record<string, z.ZodMiniType> = {
  outside: thing(),
  wall: thing(),
  ...Object.fromEntries(PIPES.map((kind) => [kind, thing()])),
  leak: thing({ network, face: z.optional(face) }),
  fuel: thing({ amount: few }),
  water: thing({ amount: few }),
  heat: thing(),
  charge: thing(),
  source: thing({ network, on: flag }),
  consumer: thing({ on: flag }),
  valve: thing({ network, open: flag }),
  control: thing({ link: label, on: flag }),
  sprinkler: thing({ link: label, face }),
  door: thing({ open: flag }),
  terminal: thing(),
  supply: thing({ item: z.enum(ITEMS), count: few }),
  reactor: thing(),
  player: thing(),
};

export interface ReactorDetails extends Details {
  /** Its group in the campaign. */
  readonly floor?: number;
  /** How many consumers must be producing on each network. */
  readonly needs?: PlantPlan['needs'];
  /** Whether the pipes are buried. */
  readonly hidden?: boolean;
}

export type ReactorLevel = Level<Thing, ReactorDetails>;

const planOf = ({ width, height, cells, details: { needs, hidden } }: ReactorLevel): PlantPlan => ({
  width,
  height,
  cells,
  needs,
  hidden,
});

function plantNow({ plant }: ReactorPuzzle, state: State): Grid {
  const { plan } = plant;
  const { robot, props, leaks, surface } = viewPlant(plant, state);
  const cells: Kinded[][] = plan.cells.map((things) => things.filter(isWalling));
  for (const { at, cracked } of leaks) if (cracked) cells[indexAt(plan, at)].push({ kind: 'leak' });
  for (const cell of surface)
    cells[indexAt(plan, cell.at)].push(...SUBSTANCES.filter((kind) => cell[kind] > 0).map((kind) => ({ kind })));
  for (const { prop, at, on } of props) cells[indexAt(plan, at)].push(Object.assign({ kind: prop.kind }, { on }));
  cells[indexAt(plan, robot.at)].push({ kind: 'player' });
  return { width: plan.width, height: plan.height, cells };
}

export const reactor: Game<Thing, ReactorDetails, ReactorEvent> = {
  name: 'reactor',
  gameField: 'reactor',
  unit: 'pulse',
  schema: levelSchema({
    place: { floor: z.optional(wholeNumber(0, 9)) },
    rules: { needs: z.optional(z.partialRecord(network, wholeNumber(0, 99))), hidden: flag },
  }),
  // Saves know a level by a hash that began with the castle's rules and seed.
  playedDetails: ({ needs = {} }) => ['castle', undefined, Object.entries(needs).sort()],
  kinds: KINDS,
  legend: {
    '.': 'floor',
    ' ': 'outside',
    '#': 'wall',
    '@': 'player',
    R: 'reactor',
    C: 'consumer',
    D: 'door',
    T: 'terminal',
    '~': 'water',
    '%': 'fuel',
    '^': 'heat',
    '*': 'charge',
  },
  spareGlyphs: {
    source: 'SUW',
    valve: 'VvYy',
    control: 'KkJj',
    sprinkler: 'PpQq',
    leak: 'xXzZ',
    supply: 'BbE',
    consumer: 'c',
    door: 'd',
  },
  layers: PIPES,
  exclusiveKinds: {
    props: PROPS,
    leaks: ['leak'],
    'kinds of ground': ['wall', 'outside'],
    ...Object.fromEntries([...SUBSTANCES, ...PIPES].map((kind) => [`lots of ${kind}`, [kind]])),
  },
  mechanics: REACTOR_MECHANICS,
  faults: (level) => plantFaults(planOf(level)),
  review: (level) => reviewPlant(planOf(level)),
  reviewSolution: unusedProps,
  parts: (level) =>
    findAll(level, 'source', 'valve', 'door', 'leak').map(({ thing: { kind }, at }) => ({ kind, cells: [at] })),
  // Buried pipes earn one look at the terminal.
  parAllowance: ({ details }) => (details.hidden ? 1 : 0),
  createPuzzle: (level) => new ReactorPuzzle(planOf(level)),
  createInert: (level, inert) => (isOneOf(EFFECTS, inert) ? new ReactorPuzzle({ ...planOf(level), inert }) : undefined),
  report: ({ plant }: ReactorPuzzle, state) => viewPlant(plant, state),
  thingsNow: plantNow,
};
