import { beside, FACINGS, type Facing, findAll, hasKind, isFloor, numberCells, type Point, thingsAt } from '../grid';
import { setPlayerCell } from '../pose';
import { blankState, HEADER_BYTES, type State } from '../puzzle';
import { BALANCE } from './balance';
import { type Effect, ITEMS, NETWORKS, type Network, type PlantPlan, PROPS, type Prop, SUBSTANCES } from './things';

/** The number of every wall among floor cells, and of every cell without a pipe within a network. */
export const NONE = 0;

export interface Pipework {
  readonly network: Network;
  readonly points: readonly Point[];
  readonly next: Uint16Array;
  readonly cellAt: (at: Point) => number;
  /** The offset of the cells' bytes: zero when dry, else one more than the intensity. */
  readonly first: number;
}

export interface Fitting<Kind extends Prop['kind'] = Prop['kind']> {
  readonly prop: Prop & { kind: Kind };
  readonly at: Point;
  /** Its floor cell; for a sprinkler, that of its outlet. */
  readonly cell: number;
  /** The offset of its setting, or of what a supply has left. A sprinkler shares its control's. */
  readonly byte: number;
  /** The cell beneath it in each network. */
  readonly pipes: readonly number[];
}

export interface Leak {
  readonly network: number;
  readonly at: Point;
  readonly pipe: number;
  readonly face: number;
  /** The offset of its integrity. */
  readonly byte: number;
}

function startingSetting(prop: Prop): number {
  if (prop.kind === 'supply') return prop.count ?? 1;
  if (prop.kind === 'valve') return Number(prop.open ?? true);
  if (prop.kind === 'door') return Number(prop.open ?? false);
  if (prop.kind === 'control') return Number(prop.on ?? false);
  return prop.kind === 'source' || prop.kind === 'consumer' ? Number(prop.on ?? true) : 0;
}

export const faceOf = (at: Point, face: Facing | undefined) => (face ? beside(at, FACINGS.indexOf(face)) : at);

/** Everything about a reactor level that no move changes, and where in a state the rest is kept. */
export class Plant {
  readonly inert: Effect | undefined;
  readonly cellCount: number;
  readonly points: readonly Point[];
  readonly next: Uint16Array;
  readonly cellAt: (at: Point) => number;
  readonly pipework: readonly Pipework[];
  readonly fittings: readonly Fitting[];
  /** What stands on each floor cell. */
  readonly fittingAt: (Fitting | undefined)[];
  readonly sources: readonly Fitting<'source'>[];
  readonly consumers: readonly Fitting<'consumer'>[];
  readonly valves: readonly Fitting<'valve'>[];
  readonly sprinklers: readonly Fitting<'sprinkler'>[];
  readonly doors: readonly Fitting<'door'>[];
  readonly core: Fitting<'reactor'> | undefined;
  readonly leaks: readonly Leak[];
  // Offsets in a state: a run of bytes by cell for each substance and for remedy blocks, then the robot's kit.
  readonly surface: readonly number[];
  readonly blocks: number;
  readonly inventory: number;
  readonly shield: number;
  /** The level as drawn, before the networks settle. */
  readonly drawn: State;

  constructor(readonly plan: PlantPlan) {
    const { points, next, cellAt } = numberCells(plan, isFloor, 1, NONE);
    this.inert = plan.inert;
    this.cellCount = points.length;
    this.points = points;
    this.next = next;
    this.cellAt = cellAt;

    let size = HEADER_BYTES;
    const claim = (bytes: number) => {
      size += bytes;
      return size - bytes;
    };
    const props = findAll(plan, ...PROPS);
    const settings = claim(props.length);
    this.inventory = claim(ITEMS.length);
    this.shield = claim(1);
    this.surface = SUBSTANCES.map(() => claim(points.length));
    this.blocks = claim(points.length);
    this.pipework = NETWORKS.map((network) => {
      const cells = numberCells(plan, (things) => hasKind(things, `pipe-${network}`), 1, NONE);
      return { network, ...cells, first: claim(cells.points.length) };
    });

    this.fittings = props.map(({ thing: prop, at }, index) => {
      const isSprinkler = prop.kind === 'sprinkler';
      const control = isSprinkler
        ? props.findIndex(({ thing }) => thing.kind === 'control' && thing.link === prop.link)
        : -1;
      const cell = cellAt(faceOf(at, isSprinkler ? prop.face : undefined));
      return {
        prop,
        at,
        cell,
        byte: settings + (control < 0 ? index : control),
        pipes: this.pipework.map((pipes) => pipes.cellAt(at)),
      };
    });
    const all = <Kind extends Prop['kind']>(kind: Kind) =>
      this.fittings.filter(({ prop }) => prop.kind === kind) as Fitting<Kind>[];
    this.sources = all('source');
    this.consumers = all('consumer');
    this.valves = all('valve');
    this.sprinklers = all('sprinkler');
    this.doors = all('door');
    [this.core] = all('reactor');
    this.fittingAt = points.map(() => undefined);
    for (const fitting of this.fittings) {
      if (fitting.prop.kind !== 'sprinkler' && fitting.cell !== NONE) this.fittingAt[fitting.cell] = fitting;
    }
    this.leaks = findAll(plan, 'leak').map(({ thing, at }) => {
      const network = NETWORKS.indexOf(thing.network);
      return {
        network,
        at,
        pipe: this.pipework[network].cellAt(at),
        face: cellAt(faceOf(at, thing.face)),
        byte: claim(1),
      };
    });

    this.drawn = blankState(size);
    for (const [index, { thing }] of props.entries()) this.drawn[settings + index] = startingSetting(thing);
    for (const { byte } of this.leaks) this.drawn[byte] = BALANCE.crackedIntegrity;
    for (const { thing, at } of findAll(plan, ...SUBSTANCES)) {
      const rings = (thing.amount ?? 1) * BALANCE.ring;
      const amount = { fuel: rings, water: rings, heat: BALANCE.flameHeat, charge: BALANCE.arcCharge }[thing.kind];
      if (isFloor(thingsAt(plan, at))) this.drawn[this.surface[SUBSTANCES.indexOf(thing.kind)] + cellAt(at)] = amount;
    }
    setPlayerCell(this.drawn, cellAt(findAll(plan, 'player')[0].at));
  }
}
