// The names by which a castle's rooms, and the things in them, know each other.
import { withoutBlanks } from '../../formats/schema';
import type { CastleLevel } from '../../games/castle/game';
import { wordFor } from '../../games/castle/journeys/route';
import type { Castle } from '../../games/castle/links';
import { isRope, POWER, type Thing } from '../../sim/castle/things';
import { ropesFrom, ropesInto } from '../../sim/castle/visits';
import { findAll, type Point, thingsAt } from '../../sim/grid';
import { cached } from '../cached';
import type { DraftRoom } from '../draft-room';
import type { LooseThing } from '../field';

const LONGEST_STEM = 100;

export const levelsIn = (rooms: readonly DraftRoom[]) => rooms.flatMap(({ level }) => (level as CastleLevel) ?? []);

/** The rooms that could be read, by id. Of two that share one, the first stands. */
export function castleAmong(rooms: readonly DraftRoom[]): Castle {
  const castle = new Map<string, CastleLevel>();
  for (const { id, level } of rooms) if (level && !castle.has(id)) castle.set(id, level as CastleLevel);
  return castle;
}

/** That name, or else it with the first number that is free. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/-\d+$/, '').slice(0, LONGEST_STEM);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

export const idsOfKind = (levels: readonly CastleLevel[], kind: 'spawn' | 'landing' | 'treasure') =>
  levels.flatMap((level) => findAll(level, kind).map(({ thing }) => thing.id));

const ropesOf = cached((level: CastleLevel) => [...ropesFrom(level), ...ropesInto(level)]);

export const ropesAmong = (levels: readonly CastleLevel[]) => [...new Set([...levels.flatMap(ropesOf), POWER])];

/** The same level if nothing in it changes. */
export function changeThings(level: CastleLevel, change: (thing: LooseThing) => LooseThing): CastleLevel {
  const cells = level.cells.map((things) => {
    const changed = (things as LooseThing[]).map(change);
    return changed.every((thing, index) => thing === things[index]) ? things : (changed.map(withoutBlanks) as Thing[]);
  });
  return cells.every((things, index) => things === level.cells[index]) ? level : { ...level, cells };
}

export function renamed(level: CastleLevel, ids: ReadonlyMap<string, string | undefined>): CastleLevel {
  const inRoute = (word: string) => {
    const id = [...ids].find(([old]) => wordFor(old) === word)?.[1];
    return id === undefined ? word : wordFor(id);
  };
  return changeThings(level, (thing) => {
    if (ids.has(thing.to as string)) {
      const to = ids.get(thing.to as string);
      return to === undefined ? { ...thing, to, spawn: undefined, landing: undefined } : { ...thing, to };
    }
    const solution = (thing.solution as string | undefined)?.replace(/\[[^[\]]*\]/g, inRoute);
    return solution === thing.solution ? thing : { ...thing, solution };
  });
}

/** A treasure is in one place, a rope starts in one room, and nothing leads to a room of some other castle. */
export function apartFrom(level: CastleLevel, rooms: readonly DraftRoom[]): CastleLevel {
  const others = levelsIn(rooms);
  const treasures = idsOfKind(others, 'treasure');
  const homed = others.flatMap(ropesFrom);
  const taken = [...ropesAmong([...others, level]), ...treasures, ...idsOfKind([level], 'treasure')];
  const fresh = (name: string) => taken[taken.push(freeName(name, taken)) - 1];
  const ropes = new Map(ropesFrom(level).flatMap((rope) => (homed.includes(rope) ? [[rope, fresh(rope)]] : [])));
  const elsewhere = findAll(level, 'stairs-down', 'stairs-up', 'hole').flatMap(({ thing: { to } }) =>
    to === undefined || rooms.some(({ id }) => id === to) ? [] : [[to, undefined] as const],
  );
  return changeThings(renamed(level, new Map(elsewhere)), (thing) => {
    const { kind, id, group } = thing as { kind: string; id: string; group?: string };
    if (kind === 'treasure' && treasures.includes(id)) return { ...thing, id: fresh(id), solution: undefined };
    return isRope(group) && ropes.has(group) ? { ...thing, group: ropes.get(group) } : thing;
  });
}

/** A spawn, landing or treasure that is painted afresh gets an id that no other has. */
export function withFreeId(
  level: CastleLevel,
  at: Point,
  thing: LooseThing,
  rooms: readonly DraftRoom[],
): LooseThing[] {
  const { kind } = thing;
  if (kind !== 'spawn' && kind !== 'landing' && kind !== 'treasure') return [thing];
  if (thingsAt(level, at).includes(thing as Thing)) return [thing];
  const among = kind === 'treasure' ? [level, ...levelsIn(rooms)] : [level];
  return [{ ...thing, id: freeName(thing.id as string, idsOfKind(among, kind)) }];
}
