import { type Direction, directionOf, findAll, isFloor, numberCells, type Point, thingsAt } from '../grid';
import { setPlayerCell, setStance } from '../pose';
import { blankState, HEADER_BYTES, type State } from '../puzzle';
import { startOf, stockOf } from './arriving';
import { Crossings } from './crossings';
import { type PieceType, traitsOf } from './piece-types';
import {
  type Effect,
  FOODS,
  GATES,
  KEY_DOORS,
  type PieceKind,
  type RoomArrival,
  type RoomPlan,
  type Stairs,
  type Thing,
} from './things';
import { Wiring } from './wiring';

export const FLOOR = 0;
/** Or a hole: it bears objects and ghosts, but never him. */
export const LOW_WALL = 1;
export const WATER = 2;
/** This and every later ground is solid, except for a door that is open. */
export const DOOR = 3;
export const BELL = 4;
export const CAULDRON = 5;
export const WALL = 6;

/** The kinds that decide what a cell is made of. A cell has at most one of them. */
export const GROUNDS: Partial<Record<Thing['kind'], number>> = {
  'low-wall': LOW_WALL,
  hole: LOW_WALL,
  water: WATER,
  ...Object.fromEntries([...KEY_DOORS, ...GATES].map((kind) => [kind, DOOR])),
  bell: BELL,
  cauldron: CAULDRON,
  coil: WALL,
  wall: WALL,
  outside: WALL,
};

/** A cell's number is the offset of its byte. Walls and the outside share the pose's spare byte, which stays zero. */
export const FIRST_CELL = HEADER_BYTES;
export const NOWHERE = 3;

/** What his stance has on top of its facing while he holds something. */
export const HOLDING = 4;

/** Everything about a room that no move changes, as tables indexed by cell. */
export class Room {
  readonly inert: Effect | undefined;
  readonly cellCount: number;
  readonly points: readonly Point[];
  readonly cellAt: (at: Point) => number;
  readonly next: Uint16Array;
  readonly ground: Uint8Array;
  /** The kind of thing that gives a cell its ground. */
  readonly groundKinds: Thing['kind'][];
  readonly stairs: (Stairs | undefined)[];
  readonly water: readonly number[];
  /** Indexed by type id, as is `traits`. */
  readonly pieceTypes: readonly PieceType[];
  readonly traits: Uint8Array;
  readonly greenKey: PieceType;
  readonly haunted: boolean;
  readonly hasRobot: boolean;
  readonly hasTower: boolean;
  readonly coils: readonly { readonly cell: number; readonly direction: Direction }[];
  readonly wiring: Wiring;
  readonly crossings: Crossings;
  /** The offset of the two-byte counter of each food that the room holds. */
  readonly counters = new Map<PieceKind, number>();
  /** The room as he finds it, before the environment settles. */
  readonly drawn: State;
  /** Scratch space: where to look for the robot first. */
  robotLastSeen = NOWHERE;

  constructor(
    readonly plan: RoomPlan,
    readonly arrival: RoomArrival = {},
  ) {
    const { points, next, cellAt } = numberCells(plan, isFloor, FIRST_CELL, NOWHERE);
    this.inert = plan.inert;
    this.cellCount = points.length;
    this.points = points;
    this.cellAt = cellAt;
    this.next = next;

    const things = points.map((at) => thingsAt(plan, at));
    this.groundKinds = things.map((here) => here.find(({ kind }) => kind in GROUNDS)?.kind ?? 'wall');
    this.ground = Uint8Array.from(things, (here, cell) =>
      cell < FIRST_CELL || here.some(({ kind }) => kind in GROUNDS) ? (GROUNDS[this.groundKinds[cell]] ?? WALL) : FLOOR,
    );
    this.stairs = things.map((here) => here.find((thing): thing is Stairs => thing.kind.startsWith('stairs')));
    this.water = findAll(plan, 'water').map(({ at }) => cellAt(at));

    const { types, greenKey, pieces } = stockOf(plan, arrival);
    this.greenKey = greenKey;
    // Nothing reads the type of an empty cell; the first entry only keeps ids and indexes equal.
    this.pieceTypes = [greenKey, ...types];
    this.traits = Uint8Array.from(this.pieceTypes, ({ kind }, id) => (id === 0 ? 0 : traitsOf(kind)));
    const holds = (wanted: PieceKind) => this.pieceTypes.some(({ kind }) => kind === wanted);
    this.haunted = holds('ghost');
    this.hasRobot = holds('robot');
    this.hasTower = holds('tower');
    this.coils = (plan.inert === 'arc' ? [] : findAll(plan, 'coil')).map(({ thing, at }) => ({
      cell: cellAt(at),
      direction: directionOf(thing),
    }));

    this.wiring = new Wiring(plan, cellAt, this.cellCount, arrival.ropes);
    this.crossings = new Crossings(plan, cellAt, this.wiring.end, this.hasRobot);
    let size = this.crossings.end;
    for (const food of FOODS.filter(holds)) {
      this.counters.set(food, size);
      size += 2;
    }

    this.drawn = blankState(size);
    for (const { at, id } of pieces) this.drawn[cellAt(at)] = id;
    for (const { treasure, byte } of this.crossings.treasures)
      this.drawn[byte] = Number(arrival.found?.includes(treasure.id) === true);
    const start = startOf(plan, arrival);
    setPlayerCell(this.drawn, cellAt(start.at));
    setStance(this.drawn, start.facing | (arrival.cargo ? HOLDING : 0));
  }
}
