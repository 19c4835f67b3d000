import type { State } from '../puzzle';
import { has, heldCell, pieceTypeAt, setPiece } from './board';
import type { Events } from './events';
import { OBJECT } from './piece-types';
import type { Room } from './room';

/** Each object on a hole falls, unless he is holding it. */
export function fall(room: Room, state: State, events: Events) {
  const { holes } = room.crossings;
  for (let index = 0; index < holes.length; index++) {
    const { hole, cell, byte } = holes[index];
    if (!has(room, state, cell, OBJECT) || cell === heldCell(room, state)) continue;
    const { id, kind } = pieceTypeAt(room, state, cell);
    state[byte] = id;
    setPiece(state, cell, 0);
    events?.push({ type: 'fell', what: kind, at: room.points[cell], hole });
  }
}
