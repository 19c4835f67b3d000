// Named readings of a state's bytes. A cell's byte holds the id of the piece on it, and one mark:
// a door is open, water is bridged, or a bell is on.
import { type Direction, FACINGS } from '../grid';
import { playerCell, setPlayerCell, setStance, stanceOf } from '../pose';
import type { State } from '../puzzle';
import type { Events, Pusher, Why } from './events';
import { GHOST, OBJECT, type PieceType, TOWER } from './piece-types';
import { DOOR, FIRST_CELL, FLOOR, HOLDING, LOW_WALL, type Room } from './room';
import type { Thing } from './things';

const MARK = 0x80;
const PIECE = 0x7f;

export const neighbour = (room: Room, cell: number, direction: Direction) => room.next[cell * 4 + direction];

export const hasPiece = (state: State, cell: number) => (state[cell] & PIECE) !== 0;

export const pieceTypeAt = (room: Room, state: State, cell: number): PieceType => room.pieceTypes[state[cell] & PIECE];

export const has = (room: Room, state: State, cell: number, trait: number) =>
  (room.traits[state[cell] & PIECE] & trait) !== 0;

export function setPiece(state: State, cell: number, id: number) {
  state[cell] = (state[cell] & MARK) | id;
}

export const isMarked = (state: State, cell: number) => state[cell] >= MARK;

export function toggleMark(state: State, cell: number) {
  state[cell] ^= MARK;
}

export const facing = (state: State): Direction => stanceOf(state) & 3;

export const isHolding = (state: State) => stanceOf(state) >= HOLDING;

export const setHolding = (state: State, holding: boolean) => setStance(state, facing(state) | (holding ? HOLDING : 0));

export const facedCell = (room: Room, state: State) => neighbour(room, playerCell(state), facing(state));

/** The cell of what he holds, or -1. */
export const heldCell = (room: Room, state: State) => (isHolding(state) ? facedCell(room, state) : -1);

export const holdsTower = (room: Room, state: State) =>
  room.hasTower && isHolding(state) && has(room, state, facedCell(room, state), TOWER);

export function face(state: State, direction: Direction, events: Events): boolean {
  if (facing(state) === direction) return false;
  setStance(state, (stanceOf(state) & HOLDING) | direction);
  events?.push({ type: 'turned', facing: FACINGS[direction] });
  return true;
}

export function isSolid(room: Room, state: State, cell: number): boolean {
  const ground = room.ground[cell];
  if (ground > DOOR || (ground === DOOR && !isMarked(state, cell))) return true;
  return has(room, state, cell, GHOST | TOWER) || cell === playerCell(state);
}

/** Whether a cell's ground would bear him, whatever is on it. */
export function bears(room: Room, state: State, cell: number): boolean {
  const ground = room.ground[cell];
  return ground === FLOOR || (ground !== LOW_WALL && ground <= DOOR && isMarked(state, cell));
}

export const canStand = (room: Room, state: State, cell: number) =>
  bears(room, state, cell) && !has(room, state, cell, GHOST | TOWER);

/** The first cell in reading order whose piece has a trait, or -1. */
export function findPiece(room: Room, state: State, trait: number): number {
  for (let cell = FIRST_CELL; cell < room.cellCount; cell++) if (has(room, state, cell, trait)) return cell;
  return -1;
}

/** The first cell after the unbroken run of objects that starts at `cell`. */
export function lineEnd(room: Room, state: State, cell: number, direction: Direction): number {
  let end = cell;
  while (has(room, state, end, OBJECT)) end = neighbour(room, end, direction);
  return end;
}

export function movePiece(room: Room, state: State, from: number, to: number, why: Why, events: Events, by?: Pusher) {
  events?.push({
    type: 'moved',
    what: pieceTypeAt(room, state, from).kind,
    from: room.points[from],
    to: room.points[to],
    why,
    by,
  });
  state[to] |= state[from] & PIECE;
  state[from] &= MARK;
}

export function movePlayer(room: Room, state: State, to: number, events: Events) {
  events?.push({
    type: 'moved',
    what: 'player',
    from: room.points[playerCell(state)],
    to: room.points[to],
    why: 'walk',
  });
  setPlayerCell(state, to);
}

/** What a player would say is in the way on a cell. */
export function blockerAt(room: Room, state: State, cell: number): Thing['kind'] {
  if (cell === playerCell(state)) return 'player';
  return hasPiece(state, cell) ? pieceTypeAt(room, state, cell).kind : room.groundKinds[cell];
}
