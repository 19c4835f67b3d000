// Where stairs lead in a castle file if they do not say.

import { wayOn } from '../../sim/castle/things';
import { findAll } from '../../sim/grid';
import type { Campaign } from '../campaign';
import { hasWayOn } from './faults';
import { type CastleLevel, planOf } from './game';

type Rooms = ReadonlyMap<string, CastleLevel>;

const stairsIn = (room: CastleLevel) => findAll(room, 'stairs-down', 'stairs-up');

export const hasNothingToSolve = (room: CastleLevel) => !hasWayOn(planOf(room));

/** The rooms in the order of their file, less any chamber that has stairs of its own leading to it. */
export function throughWay(castle: Rooms): string[] {
  const named = new Set([...castle.values()].flatMap(stairsIn).map(({ thing }) => thing.to));
  return [...castle]
    .filter(([id, room], index) => index === 0 || !(hasNothingToSolve(room) && named.has(id)))
    .map(([id]) => id);
}

/** That of an author's castle. The game's own has none, since its stairs say where they lead. */
export const wayOf = ({ pack }: Campaign) => (pack ? throughWay(pack.levels as Rooms) : []);

/** The next room along a way, or the one before. There is none from a room that is off it. */
export const stepAlong = (way: readonly string[], id: string, isOnward: boolean): string | undefined =>
  way.includes(id) ? way[way.indexOf(id) + (isOnward ? 1 : -1)] : undefined;

/** A room's stairs, with the room that each leads to. Those that name none follow `way`. */
export const stairsAlong = (way: readonly string[], id: string, room: CastleLevel) =>
  stairsIn(room).map(({ thing, at }) => ({
    ...thing,
    at,
    to: thing.to ?? stepAlong(way, id, thing.kind === wayOn(room.details)),
  }));

/** The rooms that no stairs reach from the first. There are none among rooms that have no stairs between them at all. */
export function strandedIn(castle: Rooms, areInOrder: boolean): Set<CastleLevel> {
  const way = areInOrder ? throughWay(castle) : [];
  const onward = new Map(
    [...castle].map(([id, room]) => [id, stairsAlong(way, id, room).flatMap(({ to }) => to ?? [])]),
  );
  const reached = new Set([...castle.keys()].slice(0, 1));
  for (const id of reached) for (const to of onward.get(id) ?? []) reached.add(to);
  const areJoined = [...onward.values()].some(({ length }) => length > 0);
  return new Set([...castle].flatMap(([id, room]) => (areJoined && !reached.has(id) ? room : [])));
}
