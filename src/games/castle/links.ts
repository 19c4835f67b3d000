// What must hold between the rooms of a castle.

import { describeFault, type Fault, InputError, quote } from '../../formats/input-error';
import { startOf, stockOf } from '../../sim/castle/arriving';
import { rampsIn } from '../../sim/castle/crossings';
import { MAX_PIECE_TYPES } from '../../sim/castle/piece-types';
import { GATES, isRope, POWER, SIGNAL_SOURCES } from '../../sim/castle/things';
import { ropesFrom, ropesInto } from '../../sim/castle/visits';
import { beside, findAll, indexAt, thingsAt } from '../../sim/grid';
import { repeats } from './faults';
import type { CastleLevel } from './game';

/** Rooms by their ids. */
export type Castle = ReadonlyMap<string, CastleLevel>;

/** An object and all that can be nested in it, each of which may be new to the room that it enters. */
const MOST_TYPES_IN_AN_OBJECT = 9;

const hasNamed = (room: CastleLevel, kind: 'spawn' | 'landing', id: string) =>
  findAll(room, kind).some(({ thing }) => thing.id === id);

/** What is wrong with leading to a room, and to a spawn or landing there. */
function strayness(castle: Castle, to: string, kind: 'spawn' | 'landing', id: string | undefined, subject: string) {
  const target = castle.get(to);
  if (!target) return `${subject} to ${quote(to)}, which is not a room here`;
  return id === undefined || hasNamed(target, kind, id) ? undefined : `room ${quote(to)} has no ${kind} ${quote(id)}`;
}

export const strayStairs = (room: CastleLevel, castle: Castle): Fault[] =>
  findAll(room, 'stairs-down', 'stairs-up').flatMap(({ thing: { to, spawn, ramp }, at }) => {
    if (ramp && (to === undefined || spawn === undefined))
      return { at, cause: 'this ramp leads nowhere: it needs "to" and "spawn"' };
    const cause =
      to !== undefined && strayness(castle, to, 'spawn', spawn, ramp ? 'this ramp leads' : 'these stairs lead');
    return cause ? { at, cause } : [];
  });

const strayHoles = (id: string, room: CastleLevel, castle: Castle): Fault[] =>
  findAll(room, 'hole').flatMap(({ thing: { to, landing }, at }) => {
    if (to === undefined || landing === undefined)
      return { at, cause: 'this hole leads nowhere: it needs "to" and "landing"' };
    const cause =
      to === id ? 'this hole leads to its own room' : strayness(castle, to, 'landing', landing, 'this hole leads');
    return cause ? { at, cause } : [];
  });

function arrivalFaults(room: CastleLevel, rampSpawns: readonly (string | undefined)[]): Fault[] {
  const landings = findAll(room, 'landing');
  const twins = repeats(landings, ({ thing }) => thing.id);
  const blocked = rampSpawns
    .filter((spawn) => spawn !== undefined && hasNamed(room, 'spawn', spawn))
    .flatMap((spawn) => {
      const { at, facing } = startOf(room, { spawn });
      const faced = beside(at, facing);
      const blocker =
        indexAt(room, faced) < 0
          ? 'the edge of the map'
          : thingsAt(room, faced).find(({ kind }) => kind !== 'player' && kind !== 'spawn')?.kind;
      return blocker
        ? { at, cause: `the arrival is blocked: a ramp leads to spawn ${quote(spawn)}, which faces ${blocker}` }
        : [];
    });
  const newcomers = landings.length + Number(rampSpawns.length > 0);
  const isCrowded = newcomers > 0 && stockOf(room).types.length + newcomers * MOST_TYPES_IN_AN_OBJECT > MAX_PIECE_TYPES;
  return [
    ...twins.map(({ thing, at }) => ({ at, cause: `a second landing named ${quote(thing.id)}` })),
    ...blocked,
    ...(isCrowded
      ? [{ cause: 'past the limit of objects that differ, counting those that may fall or be brought in' }]
      : []),
  ];
}

function ropeFaults(id: string, room: CastleLevel, homes: ReadonlyMap<string, string>): Fault[] {
  const sources = findAll(room, ...SIGNAL_SOURCES).flatMap(({ thing: { group }, at }) => {
    if (group === POWER) return { at, cause: `${POWER} can have no source` };
    if (!isRope(group) || homes.get(group) === id) return [];
    return { at, cause: `rope ${quote(group)} has sources in two rooms: here and in ${quote(homes.get(group))}` };
  });
  const gates = findAll(room, ...GATES)
    .filter(({ thing }) => thing.group === POWER && thing.opens === 'while-released')
    .map(({ at }) => ({ at, cause: `a gate on ${POWER} cannot be while-released` }));
  return [...sources, ...gates];
}

/** The room that each rope starts in. */
export const ropeHomes = (castle: Castle) =>
  new Map([...castle].toReversed().flatMap(([id, room]) => ropesFrom(room).map((rope) => [rope, id] as const)));

export const treasuresIn = (castle: Castle) =>
  [...castle].flatMap(([room, level]) => findAll(level, 'treasure').map(({ thing, at }) => ({ ...thing, room, at })));

export function treasureNamed(castle: Castle, id: string) {
  const treasure = treasuresIn(castle).find((each) => each.id === id);
  if (!treasure) throw new InputError(`there is no treasure ${quote(id)}`);
  return treasure;
}

/** The links that are broken in each room, by its id. */
export function brokenLinks(castle: Castle): Map<string, Fault[]> {
  const homes = ropeHomes(castle);
  const ramps = [...castle.values()].flatMap(rampsIn);
  const secondTreasures = repeats(treasuresIn(castle), ({ id }) => id);
  const faultsIn = (id: string, room: CastleLevel) => [
    ...strayStairs(room, castle),
    ...strayHoles(id, room, castle),
    ...arrivalFaults(
      room,
      ramps.filter(({ thing }) => thing.to === id).map(({ thing }) => thing.spawn),
    ),
    ...ropeFaults(id, room, homes),
    ...secondTreasures
      .filter((treasure) => treasure.room === id)
      .map((treasure) => ({ at: treasure.at, cause: `a second treasure named ${quote(treasure.id)}` })),
  ];
  return new Map([...castle].map(([id, room]) => [id, faultsIn(id, room)]));
}

/** Joins rooms that have ids, and refuses them at the first link that is broken. */
export function joinRooms(rooms: readonly CastleLevel[]): Castle {
  const castle = new Map(rooms.map((room) => [room.details.id ?? '', room]));
  const [twin] = repeats(rooms, ({ details }) => details.id);
  if (twin) throw new InputError(`two rooms have the id ${quote(twin.details.id)}`);
  for (const [id, [fault]] of brokenLinks(castle))
    if (fault) throw new InputError(`room ${quote(id)}`, describeFault(fault));
  return castle;
}

/** Finds a room's ropes that are tied to nothing. Such a castle still plays. */
export function looseRopesIn(castle: Castle): (room: CastleLevel) => Fault[] {
  const worked = new Set([...castle.values()].flatMap(ropesInto));
  const homes = ropeHomes(castle);
  return (room) => [
    ...findAll(room, ...SIGNAL_SOURCES)
      .filter(({ thing: { group } }) => isRope(group) && !worked.has(group))
      .map(({ thing, at }) => ({ at, cause: `rope ${quote(thing.group)} has no gate in another room` })),
    ...findAll(room, ...GATES)
      .filter(({ thing: { group } }) => isRope(group) && group !== POWER && !homes.has(group))
      .map(({ thing, at }) => ({ at, cause: `rope ${quote(thing.group)} has no source` })),
  ];
}
