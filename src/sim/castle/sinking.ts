import type { State } from '../puzzle';
import { has, isMarked, setPiece, toggleMark } from './board';
import type { Events } from './events';
import { type KindSet, kindSetOf } from './kind-sets';
import { HEAVY } from './piece-types';
import { type Room, WATER } from './room';

/** A heavy box on open water becomes a bridge. */
export function sink(room: Room, state: State, events: Events) {
  const { water } = room;
  for (let index = 0; index < water.length; index++) {
    const cell = water[index];
    if (isMarked(state, cell) || !has(room, state, cell, HEAVY) || room.inert === 'bridge') continue;
    setPiece(state, cell, 0);
    toggleMark(state, cell);
    events?.push({ type: 'sank', at: room.points[cell] });
  }
}

/** For dead ends: water can never be crossed without something to sink in it. */
export const weightsToCross = (room: Room, cell: number): KindSet =>
  kindSetOf(room.ground[cell] === WATER ? ['heavy'] : []);
