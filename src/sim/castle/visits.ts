// What one visit leaves for the next. All of it is plain data, so it can be saved and sent to the solver.
import { findAll } from '../grid';
import type { State } from '../puzzle';
import { landingKey, rampsIn } from './crossings';
import { pieceOf } from './piece-types';
import type { Room } from './room';
import { activeGroups } from './signals';
import { cargoFor, exitTaken } from './stairs';
import { GATES, isRope, type Piece, POWER, type RoomArrival, type RoomPlan, SIGNAL_SOURCES } from './things';

/** The castle between visits. Its lists are sorted. */
export interface CastleState {
  /** By `landingKey`. */
  readonly landings: Readonly<Record<string, Piece>>;
  readonly ropes: readonly string[];
  readonly treasures: readonly string[];
}

/** A way into a room: by the map, unless it has a spawn. */
export interface Entry {
  readonly room: string;
  readonly spawn?: string;
  readonly cargo?: Piece;
}

/** How a visit ended. */
export interface Departure {
  /** There is none after stairs that name no room. */
  readonly onward?: Entry;
  /** The last object to fall on each landing, by `landingKey`. */
  readonly dropped: Readonly<Record<string, Piece>>;
  /** Whether he left it active, for each rope that starts in the room. */
  readonly ropes: Readonly<Record<string, boolean>>;
}

export const UNTOUCHED: CastleState = { landings: {}, ropes: [], treasures: [] };

const sorted = (names: Iterable<string>) => [...new Set(names)].sort();

const ropesOn = (wired: readonly { thing: { group?: string } }[]) =>
  sorted(wired.map(({ thing }) => thing.group).filter(isRope));

/** The ropes that start in a room. */
export const ropesFrom = (plan: RoomPlan) => ropesOn(findAll(plan, ...SIGNAL_SOURCES));

/** The ropes that come from elsewhere to work a room's gates. */
export function ropesInto(plan: RoomPlan) {
  const own = ropesFrom(plan);
  return ropesOn(findAll(plan, ...GATES)).filter((rope) => !own.includes(rope));
}

/** Whether a room has a part in journeys. */
export const hasCrossings = (plan: RoomPlan) =>
  [findAll(plan, 'hole', 'landing', 'treasure'), rampsIn(plan), ropesFrom(plan), ropesInto(plan)].some(
    ({ length }) => length > 0,
  );

/** What he finds on entering a room. It names only what that room can tell, so visits that play alike arrive alike. */
export function arrivalBy({ room, spawn, cargo }: Entry, plan: RoomPlan, castle: CastleState): RoomArrival {
  const landed = findAll(plan, 'landing').flatMap(({ thing: { id } }) => {
    const piece = castle.landings[landingKey(room, id)];
    return piece ? [[id, piece] as const] : [];
  });
  const ropes = ropesInto(plan).filter((rope) => castle.ropes.includes(rope));
  const found = findAll(plan, 'treasure')
    .map(({ thing }) => thing.id)
    .filter((id) => castle.treasures.includes(id));
  return {
    ...(spawn !== undefined && { spawn }),
    ...(cargo && { cargo }),
    ...(landed.length > 0 && { landed: Object.fromEntries(landed) }),
    ...(ropes.length > 0 && { ropes }),
    ...(found.length > 0 && { found }),
  };
}

/** Whether a visit starts from the room as built, and so counts for solving, par and food. */
export const isPlain = ({ spawn, cargo, landed, ropes }: RoomArrival) =>
  (spawn ?? cargo ?? landed ?? ropes) === undefined;

/** Reads a position in which he has taken stairs. */
export function departureFrom(room: Room, state: State): Departure {
  const exit = exitTaken(room, state);
  const { to, spawn } = room.stairs[exit] ?? {};
  const cargo = cargoFor(room, state, exit);
  const active = activeGroups(room, state);
  const dropped = room.crossings.holes
    .filter(({ byte }) => state[byte] !== 0)
    .map(({ hole, byte }) => [landingKey(hole.to, hole.landing), pieceOf(room.pieceTypes[state[byte]])]);
  return {
    ...(to !== undefined && {
      onward: { room: to, ...(spawn !== undefined && { spawn }), ...(cargo && { cargo: pieceOf(cargo) }) },
    }),
    dropped: Object.fromEntries(dropped),
    ropes: Object.fromEntries(ropesFrom(room.plan).map((rope) => [rope, active.includes(rope)])),
  };
}

export const afterDeparture = (castle: CastleState, { dropped, ropes }: Departure): CastleState => ({
  ...castle,
  landings: { ...castle.landings, ...dropped },
  ropes: sorted([...castle.ropes, ...Object.keys(ropes)]).filter((rope) => ropes[rope] ?? true),
});

export const afterFinding = (castle: CastleState, treasures: readonly string[]): CastleState => ({
  ...castle,
  treasures: sorted([...castle.treasures, ...treasures]),
});

export const afterPower = (castle: CastleState): CastleState => ({
  ...castle,
  ropes: sorted([...castle.ropes, POWER]),
});

/** Empties every landing and slackens every rope. Treasures and power stay. */
export const afterReset = (castle: CastleState): CastleState => ({
  ...castle,
  landings: {},
  ropes: castle.ropes.filter((rope) => rope === POWER),
});
