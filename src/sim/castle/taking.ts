import type { State } from '../puzzle';
import { isMarked, pieceTypeAt, setPiece, toggleMark } from './board';
import type { Events } from './events';
import { type KindSet, kindSetOf } from './kind-sets';
import { CAULDRON, DOOR, type Room } from './room';
import { type DoorKind, KEY_DOORS, KEYS, type PieceKind } from './things';
import type { Cauldron } from './wiring';

/** The key that opens each key door. */
const KEY_FOR: Partial<Record<string, PieceKind>> = Object.fromEntries(
  KEY_DOORS.map((door, index) => [door, KEYS[index]]),
);

/** For dead ends: the key without which a cell can never be crossed. A gate needs none. */
export const keysToCross = (room: Room, cell: number): KindSet =>
  kindSetOf([KEY_FOR[room.groundKinds[cell]] ?? []].flat());

export function isFull(state: State, cauldron: Cauldron): boolean {
  for (const { byte, count } of cauldron.wants) if (state[byte] < count) return false;
  return true;
}

/** The offset of the count that the cauldron on `cell` still wants raised for `kind`, or -1. */
function appetite(room: Room, state: State, cell: number, kind: PieceKind): number {
  for (const cauldron of room.wiring.cauldrons) {
    if (cauldron.cell !== cell) continue;
    for (const want of cauldron.wants) if (want.kind === kind && state[want.byte] < want.count) return want.byte;
  }
  return -1;
}

/** Whether `cell` is a shut door or a cauldron that takes the object on `from`. */
export function takes(room: Room, state: State, cell: number, from: number): boolean {
  const ground = room.ground[cell];
  if (ground === DOOR)
    return (
      !isMarked(state, cell) &&
      KEY_FOR[room.groundKinds[cell]] === pieceTypeAt(room, state, from).kind &&
      room.inert !== 'key'
    );
  return (
    ground === CAULDRON &&
    appetite(room, state, cell, pieceTypeAt(room, state, from).kind) >= 0 &&
    room.inert !== 'cauldron'
  );
}

/** Uses up the object that has just been moved onto the door or cauldron at `cell`. */
export function take(room: Room, state: State, cell: number, events: Events) {
  const what = pieceTypeAt(room, state, cell).kind;
  const at = room.points[cell];
  setPiece(state, cell, 0);
  if (room.ground[cell] === DOOR) {
    toggleMark(state, cell);
    events?.push(
      { type: 'door-opened', at, door: room.groundKinds[cell] as DoorKind },
      { type: 'key-consumed', what, at },
    );
  } else {
    state[appetite(room, state, cell, what)]++;
    events?.push({
      type: 'cooked',
      what,
      at,
      done: room.wiring.cauldrons.some((pot) => pot.cell === cell && isFull(state, pot)),
    });
  }
}
