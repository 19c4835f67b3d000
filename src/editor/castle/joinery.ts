import type { CastleLevel } from '../../games/castle/game';
import { stairsAlong, throughWay } from '../../games/castle/order';
import { GATES, isRope, SIGNAL_SOURCES, wayOn } from '../../sim/castle/things';
import { hasCrossings } from '../../sim/castle/visits';
import { findAll, hasKind, type Point, thingsAt } from '../../sim/grid';
import { cached } from '../cached';
import { type DraftRoom, nameOfRoom } from '../draft-room';
import type { Field, LooseThing } from '../field';
import { type Joinery, type Passage, placeFor, type Spot } from '../joinery';
import { changeCells } from '../painting';
import { apartFrom, castleAmong, idsOfKind, renamed } from './names';
import { reviewTogether } from './review';
import { HOLE, RAMP, ROPE, STAIRS, STAIRWAY } from './ways';

type Rooms = readonly DraftRoom[];

/** Of rooms that share an id, it is the one that `castleAmong` takes. */
const indexOf = (rooms: Rooms, id: unknown) => rooms.findIndex((room) => room.level && room.id === id);

function ropesBetween(rooms: Rooms): Passage[] {
  const roped = (kinds: readonly (typeof GATES | typeof SIGNAL_SOURCES)[number][]) =>
    rooms.flatMap(({ level }, room) =>
      (level ? findAll(level as CastleLevel, ...kinds) : []).flatMap(({ thing: { group }, at }) =>
        isRope(group) ? { group, room, at } : [],
      ),
    );
  const sources = roped(SIGNAL_SOURCES);
  return roped(GATES).flatMap((to) => {
    const from = sources.find(({ group, room }) => group === to.group && room !== to.room);
    return from ? { way: ROPE, from, to } : [];
  });
}

function passagesAmong(rooms: Rooms): Passage[] {
  const castle = castleAmong(rooms);
  // The order is not known while a room is missing from it.
  const order = castle.size === rooms.length ? throughWay(castle) : [];
  function arrivalIn(id: string | undefined, kind: 'spawn' | 'landing', name: string | undefined): Spot | undefined {
    const level = castle.get(id as string);
    if (!level) return undefined;
    const place = findAll(level, kind).find(({ thing }) => thing.id === name) ?? findAll(level, 'player').at(0);
    return { room: indexOf(rooms, id), at: place?.at ?? [0, 0] };
  }
  const walked = [...castle].flatMap(([id, level]) => {
    const from = (at: Point) => ({ room: indexOf(rooms, id), at });
    const stairs = stairsAlong(order, id, level).flatMap(({ kind, to: next, spawn, ramp, at }) => {
      const isImplied = !thingsAt(level, at).some((thing) => 'to' in thing);
      const to = arrivalIn(next, 'spawn', spawn);
      // A ramp must say where it leads, and the way back is plain to see.
      const isShown = !isImplied || (!ramp && kind === wayOn(level.details));
      return to && isShown ? { way: ramp ? RAMP : STAIRWAY, from: from(at), to, isImplied } : [];
    });
    const holes = findAll(level, 'hole').flatMap(({ thing, at }) => {
      const to = arrivalIn(thing.to, 'landing', thing.landing);
      return to ? { way: HOLE, from: from(at), to } : [];
    });
    return [...stairs, ...holes];
  });
  return [...walked, ...ropesBetween(rooms)];
}

function choicesFor(field: Field, thing: LooseThing, rooms: Rooms, index: number): Field {
  const { key, label } = field;
  const choice = (unset: string, names: readonly (readonly [string, string])[]): Field => {
    const stray = thing[key] === undefined ? [] : [[thing[key] as string, `Missing: ${thing[key]}`] as const];
    const labels = new Map([['', unset], ...stray, ...names]);
    return { key, label, type: 'choice', options: [...labels.keys()], labels, usual: '' };
  };
  const isPlain = hasKind([thing], ...STAIRS) && !thing.ramp;
  if (key === 'to') {
    const others = rooms.flatMap(({ id }, other) =>
      other === index ? [] : [[id, nameOfRoom({ rooms }, other)] as const],
    );
    const own = thing.to === rooms[index].id ? [[rooms[index].id, 'This room'] as const] : [];
    return choice(isPlain ? 'In order' : 'Nowhere yet', [...own, ...others]);
  }
  if (key !== 'spawn' && key !== 'landing') return field;
  const there = rooms[indexOf(rooms, thing.to)]?.level as CastleLevel | undefined;
  const names = idsOfKind(there ? [there] : [], key).map((id) => [id, id] as const);
  return choice(isPlain ? 'The room’s start' : 'None yet', names);
}

function arrive(rooms: Rooms, from: Spot) {
  const here = rooms[from.room].level as CastleLevel;
  const thing = (thingsAt(here, from.at) as LooseThing[]).find(({ kind }) => hasKind([{ kind }], ...STAIRS, 'hole'));
  const way = thing?.kind === 'hole' ? HOLE : thing?.ramp ? RAMP : undefined;
  const room = indexOf(rooms, thing?.to);
  const there = room === from.room ? undefined : rooms[room]?.level;
  const at = way && there && placeFor(there, way.ends[1]);
  if (at) return way.draw(rooms, from, { room, at });
  const unnamed = (each: object) => (each === thing ? { ...each, spawn: undefined, landing: undefined } : each);
  return new Map([[from.room, changeCells(here, [from.at], (things) => things.map(unnamed) as LooseThing[])]]);
}

export const CASTLE_JOINERY: Joinery = {
  ways: [STAIRWAY, RAMP, HOLE, ROPE],
  passagesAmong,
  treasuresIn: cached((level: CastleLevel) =>
    findAll(level, 'treasure').map(({ thing: { id, title }, at }) => ({ id, title, at })),
  ),
  isTied: cached((level: CastleLevel) => hasCrossings(level)),
  review: reviewTogether,
  renamed,
  apartFrom,
  choicesFor,
  isRedirected: (before, { to, ramp, spawn }) => to !== before.to || Boolean(ramp && !before.ramp && !spawn),
  arrive,
};
