import { beside, type Point } from '../grid';
import type { State } from '../puzzle';
import { blockerAt, hasPiece, isSolid, neighbour } from './board';
import type { Arc, CastleEvent } from './events';
import type { Room } from './room';

type Coil = Room['coils'][number];

/** The cell of the first thing in the way of a coil's arc. */
function arcEnd(room: Room, state: State, { cell, direction }: Coil): number {
  let end = neighbour(room, cell, direction);
  while (!hasPiece(state, end) && !isSolid(room, state, end)) end = neighbour(room, end, direction);
  return end;
}

/** The cell of a coil whose arc strikes a cell, or -1. */
export function coilStriking(room: Room, state: State, cell: number): number {
  const { coils } = room;
  for (let index = 0; index < coils.length; index++) {
    if (arcEnd(room, state, coils[index]) === cell) return coils[index].cell;
  }
  return -1;
}

function traceArc(room: Room, state: State, coil: Coil): Arc {
  const last = arcEnd(room, state, coil);
  // Every wall is the same cell, so the point is found by walking.
  let end: Point = beside(room.points[coil.cell], coil.direction);
  while (room.cellAt(end) !== last) end = beside(end, coil.direction);
  return { coil: room.points[coil.cell], end, strikes: blockerAt(room, state, last) };
}

export const arcsIn = (room: Room, state: State) => room.coils.map((coil) => traceArc(room, state, coil));

/** An event for each arc that a tick has given a new end, or something else to strike. */
export function arcChanges(room: Room, before: State, after: State): CastleEvent[] {
  const old = arcsIn(room, before);
  return arcsIn(room, after)
    .filter(({ end, strikes }, index) => `${end}` !== `${old[index].end}` || strikes !== old[index].strikes)
    .map((arc) => ({ type: 'arced', ...arc }));
}
