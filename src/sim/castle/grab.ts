import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { facedCell, facing, has, hasPiece, isHolding, pieceTypeAt, setHolding } from './board';
import { bumpBeside } from './bump';
import type { Events } from './events';
import { LIGHT, TOWER } from './piece-types';
import type { Room } from './room';

export function letGo(state: State, events: Events) {
  setHolding(state, false);
  events?.push({ type: 'released' });
}

/** Takes hold of the light object or tower that he faces, or lets go. */
export function grab(room: Room, state: State, events: Events): boolean {
  if (isHolding(state)) {
    letGo(state, events);
    return true;
  }
  const cell = facedCell(room, state);
  if (!has(room, state, cell, LIGHT | TOWER)) {
    if (hasPiece(state, cell)) events?.push(bumpBeside(room, state, playerCell(state), facing(state)));
    return false;
  }
  setHolding(state, true);
  if (events) {
    const { kind, text = '' } = pieceTypeAt(room, state, cell);
    events.push({ type: 'grabbed', what: kind, at: room.points[cell] });
    if (kind === 'book') events.push({ type: 'read', text });
  }
  return true;
}
