// What joins the rooms on the map, and so what the map may give away.

import type { CastleLevel } from '../../../games/castle/game';
import type { Castle } from '../../../games/castle/links';
import { stairsAlong } from '../../../games/castle/order';
import { startOf } from '../../../sim/castle/arriving';
import { stairsBehind } from '../../../sim/castle/passages';
import { isRope } from '../../../sim/castle/things';
import { findAll, type Point, samePoint } from '../../../sim/grid';

export interface End {
  readonly room: string;
  readonly at: Point;
}

export interface Link {
  readonly kind: 'stairs' | 'ramp' | 'hole' | 'slack-rope' | 'taut-rope';
  readonly from: End;
  readonly to: End;
}

export interface Knowledge {
  /** The rooms that are on the map, and those of them that he has seen. */
  readonly shown: Castle;
  readonly seen: ReadonlySet<string>;
  /** The rooms that he has left by their secret way. */
  readonly secrets: ReadonlySet<string>;
  readonly activeRopes: readonly string[];
  /** What stairs follow if they name no room. */
  readonly way?: readonly string[];
}

function stairsFrom(room: string, level: CastleLevel, { shown, secrets, way = [] }: Knowledge): Link[] {
  const doors = secrets.has(room) ? [] : findAll(level, 'secret-door');
  const walledUp = doors.flatMap(({ at }) => stairsBehind(level, at));
  return stairsAlong(way, room, level).flatMap(({ to = '', spawn, ramp, at }) => {
    const target = shown.get(to);
    if (!target || walledUp.some((cell) => samePoint(cell, at))) return [];
    return { kind: ramp ? 'ramp' : 'stairs', from: { room, at }, to: { room: to, at: startOf(target, { spawn }).at } };
  });
}

const holesFrom = (room: string, level: CastleLevel, { shown }: Knowledge): Link[] =>
  findAll(level, 'hole').flatMap(({ thing: { to = '', landing }, at }) => {
    const target = shown.get(to);
    const found = target && findAll(target, 'landing').find(({ thing }) => thing.id === landing);
    return found ? { kind: 'hole', from: { room, at }, to: { room: to, at: found.at } } : [];
  });

/** Triggers and secret doors cannot be seen, so no rope is drawn to one. */
const ropesFrom = (room: string, level: CastleLevel, { shown, activeRopes }: Knowledge): Link[] =>
  findAll(level, 'plate', 'bell', 'cauldron').flatMap(({ thing: { group }, at }) => {
    if (!isRope(group)) return [];
    const kind = activeRopes.includes(group) ? 'taut-rope' : 'slack-rope';
    return [...shown].flatMap(([to, target]): Link | [] => {
      const gate = to !== room && findAll(target, 'gate').find(({ thing }) => thing.group === group);
      return gate ? { kind, from: { room, at }, to: { room: to, at: gate.at } } : [];
    });
  });

/** A way there and a way back are one line, and a ramp is line enough for the stairs beside it. */
function standsFor(one: Link, other: Link, isEarlier: boolean) {
  const [ends, otherEnds] = [one, other].map(({ from, to }) => [from.room, to.room]);
  if (other.kind !== 'stairs') return isEarlier && one.kind === other.kind && ends.join() === otherEnds.join();
  return (
    ends.every((room) => otherEnds.includes(room)) && (one.kind === 'ramp' || (isEarlier && one.kind === 'stairs'))
  );
}

/** One link of each kind between two rooms that he has seen. Stairs are also drawn on to a room that is still dark. */
export function knownLinks(known: Knowledge): Link[] {
  const links = [...known.shown]
    .filter(([room]) => known.seen.has(room))
    .flatMap(([room, level]) => [stairsFrom, holesFrom, ropesFrom].flatMap((find) => find(room, level, known)))
    .filter(({ kind, from, to }) => from.room !== to.room && (kind === 'stairs' || known.seen.has(to.room)));
  return links.filter((link, index) => !links.some((other, place) => standsFor(other, link, place < index)));
}
