import { playerCell } from '../pose';
import type { State } from '../puzzle';
import type { Events } from './events';
import type { Room } from './room';

/** Takes any treasure on the cell that he has just stepped onto. */
export function takeTreasure(room: Room, state: State, events: Events) {
  const { treasures } = room.crossings;
  for (let index = 0; index < treasures.length; index++) {
    const { treasure, cell, byte } = treasures[index];
    if (cell !== playerCell(state) || state[byte] === 1) continue;
    state[byte] = 1;
    events?.push({ type: 'found', at: room.points[cell], treasure });
  }
}

/** The id of the treasure that he has taken from the cell he stands on. A search asks this of every position. */
export function treasureUnder(room: Room, state: State): string | undefined {
  const { treasures } = room.crossings;
  for (let index = 0; index < treasures.length; index++) {
    const { treasure, cell, byte } = treasures[index];
    if (cell === playerCell(state) && state[byte] === 1) return treasure.id;
  }
  return undefined;
}

/** The ids of the room's treasures that are gone, whether in this visit or before it. */
export const treasuresFound = (room: Room, state: State) =>
  room.crossings.treasures.filter(({ byte }) => state[byte] === 1).map(({ treasure }) => treasure.id);
