// Drawing stairs, a ramp, a hole or a rope from one room to another.
import { UNDER_LANDINGS } from '../../games/castle/faults';
import type { CastleLevel } from '../../games/castle/game';
import { GATES, isRope, POWER, SIGNAL_SOURCES } from '../../sim/castle/things';
import {
  beside,
  DIRECTIONS,
  directionOf,
  FACINGS,
  findAll,
  hasKind,
  indexAt,
  type Point,
  thingsAt,
} from '../../sim/grid';
import type { DraftRoom } from '../draft-room';
import type { LooseThing } from '../field';
import type { End, Spot, Way } from '../joinery';
import { changeCells } from '../painting';
import { changeThings, freeName, idsOfKind, levelsIn, ropesAmong } from './names';

export const STAIRS = ['stairs-down', 'stairs-up'] as const;

const levelAt = (rooms: readonly DraftRoom[], { room }: Spot) => rooms[room].level as CastleLevel;

const thingAt = (level: CastleLevel, at: Point, kinds: readonly string[]) =>
  (thingsAt(level, at) as LooseThing[]).find(({ kind }) => kinds.includes(kind));

/** Puts a thing on a cell, in the place of any of its kind. */
const put = (level: CastleLevel, at: Point, thing: LooseThing) =>
  changeCells(level, [at], (things) => [...things.filter(({ kind }) => kind !== thing.kind), thing]) as CastleLevel;

const holdsOnly = (level: CastleLevel, at: Point, kinds: readonly string[]) =>
  indexAt(level, at) >= 0 && thingsAt(level, at).every(({ kind }) => kinds.includes(kind));

/** An end that is one of some kinds. A new one goes on bare floor or on what it may lie over, and never before a spawn. */
const endOf = (prompt: string, kinds: readonly string[], over: readonly string[] = []): End => ({
  prompt,
  placesIn(level: CastleLevel) {
    const faced = findAll(level, 'spawn').map(({ thing, at }) => indexAt(level, beside(at, directionOf(thing))));
    return (at) => {
      if (hasKind(thingsAt(level, at), ...kinds)) return 'own';
      return holdsOnly(level, at, over) && !faced.includes(indexAt(level, at)) ? 'free' : undefined;
    };
  },
});

/** A way to face with room for what he carries: as any spawn there does, or else towards the middle. */
function clearFacing(level: CastleLevel, at: Point) {
  const spawn = thingAt(level, at, ['spawn']);
  const offMiddle = ([x, y]: Point) => Math.hypot(x + 0.5 - level.width / 2, y + 0.5 - level.height / 2);
  const inward = DIRECTIONS.toSorted((a, b) => offMiddle(beside(at, a)) - offMiddle(beside(at, b)));
  const choices = spawn ? [directionOf(spawn as object), ...inward] : inward;
  const direction = choices.find((each) => holdsOnly(level, beside(at, each), ['player', 'spawn']));
  return direction === undefined ? undefined : FACINGS[direction];
}

function staircase(isRamp: boolean): Way['draw'] {
  return (rooms, from, to) => {
    const [here, there] = [levelAt(rooms, from), levelAt(rooms, to)];
    const stairs = thingAt(here, from.at, STAIRS) ?? { kind: to.room > from.room ? 'stairs-down' : 'stairs-up' };
    const old = thingAt(there, to.at, ['spawn']);
    const isStart = !isRamp && !old && hasKind(thingsAt(there, to.at), 'player');
    const id = isStart ? undefined : (old?.id ?? freeName('arrival', idsOfKind([there], 'spawn')));
    const spawn = old && !isRamp ? old : { kind: 'spawn', id, facing: clearFacing(there, to.at) };
    return new Map([
      [from.room, put(here, from.at, { ...stairs, to: rooms[to.room].id, spawn: id, ramp: isRamp || undefined })],
      [to.room, isStart ? there : put(there, to.at, spawn)],
    ]);
  };
}

export const STAIRWAY: Way = {
  name: 'Stairs',
  icon: 'stairs-down',
  colour: '#f8ecd2',
  isCommon: true,
  ends: [endOf('the stairs start', STAIRS), endOf('he arrives', ['player', 'spawn'])],
  draw: staircase(false),
};

export const RAMP: Way = {
  name: 'Ramp',
  icon: 'ramp-down',
  colour: '#f2b632',
  ends: [
    endOf('the ramp starts', STAIRS),
    {
      prompt: 'he arrives',
      placesIn: (level: CastleLevel) => (at) => {
        if (!holdsOnly(level, at, ['player', 'spawn']) || !clearFacing(level, at)) return undefined;
        return thingsAt(level, at).length > 0 ? 'own' : 'free';
      },
    },
  ],
  draw: staircase(true),
};

export const HOLE: Way = {
  name: 'Hole',
  icon: 'hole',
  colour: '#7fd1f5',
  ends: [endOf('the hole is', ['hole']), endOf('things land', ['landing'], UNDER_LANDINGS)],
  draw(rooms, from, to) {
    const [here, there] = [levelAt(rooms, from), levelAt(rooms, to)];
    const id = thingAt(there, to.at, ['landing'])?.id ?? freeName('landing', idsOfKind([there], 'landing'));
    return new Map([
      [from.room, put(here, from.at, { kind: 'hole', to: rooms[to.room].id, landing: id })],
      [to.room, put(there, to.at, { kind: 'landing', id })],
    ]);
  },
};

export const ROPE: Way = {
  name: 'Rope',
  icon: 'rope-plate',
  colour: '#ff8a7a',
  ends: [endOf('the rope is pulled: a plate, say', SIGNAL_SOURCES), endOf('its gate is', GATES)],
  draw(rooms, from, to) {
    const [here, there] = [levelAt(rooms, from), levelAt(rooms, to)];
    const source = thingAt(here, from.at, SIGNAL_SOURCES);
    const old = source?.group as string | undefined;
    const group = isRope(old) && old !== POWER ? old : freeName('castle/rope', ropesAmong(levelsIn(rooms)));
    // The whole of a group goes on the rope, so that it still works its own room's gates.
    const isWired = ({ kind, group: its }: LooseThing) =>
      its === old && hasKind([{ kind }], ...SIGNAL_SOURCES, ...GATES);
    return new Map([
      [
        from.room,
        source
          ? changeThings(here, (thing) => (isWired(thing) ? { ...thing, group } : thing))
          : put(here, from.at, { kind: 'plate', group }),
      ],
      [to.room, put(there, to.at, { kind: 'gate', ...thingAt(there, to.at, GATES), group })],
    ]);
  },
};
