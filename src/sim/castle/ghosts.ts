import { DIRECTIONS, type Direction, OFFSETS } from '../grid';
import type { State } from '../puzzle';
import { has, heldCell, isSolid, movePiece, neighbour } from './board';
import type { Events } from './events';
import { GHOST, HEAVY, OBJECT } from './piece-types';
import { pushLine } from './push';
import { FIRST_CELL, type Room } from './room';

/** For each direction, the room's cells from the farthest ahead to the farthest behind, level ones in reading order. */
export function marchingOrders(room: Room): Uint16Array[] {
  const cells = Array.from({ length: room.cellCount - FIRST_CELL }, (_, index) => FIRST_CELL + index);
  return DIRECTIONS.map((direction) => {
    const [across, down] = OFFSETS[direction];
    const lead = (cell: number) => room.points[cell][0] * across + room.points[cell][1] * down;
    return Uint16Array.from(cells.toSorted((a, b) => lead(b) - lead(a)));
  });
}

function canShift(room: Room, state: State, first: number, direction: Direction): boolean {
  const held = heldCell(room, state);
  for (let cell = first; has(room, state, cell, OBJECT); cell = neighbour(room, cell, direction)) {
    if (cell === held || has(room, state, cell, HEAVY)) return false;
  }
  return room.inert !== 'ghost-push';
}

/** Each ghost tries one step, pushing light objects that nobody holds. */
export function moveGhosts(room: Room, state: State, order: Uint16Array, direction: Direction, events: Events) {
  for (let index = 0; index < order.length; index++) {
    const cell = order[index];
    if (!has(room, state, cell, GHOST)) continue;
    const ahead = neighbour(room, cell, direction);
    const isClear = has(room, state, ahead, OBJECT)
      ? canShift(room, state, ahead, direction) && pushLine(room, state, ahead, direction, 'ghost', events)
      : !isSolid(room, state, ahead);
    if (isClear) movePiece(room, state, cell, ahead, 'walk', events);
  }
}
