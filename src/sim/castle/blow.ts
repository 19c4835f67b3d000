import type { Direction } from '../grid';
import type { State } from '../puzzle';
import { has, isMarked, neighbour, pieceTypeAt, setPiece, toggleMark } from './board';
import type { Events } from './events';
import { hasAll, type KindSet, kindSetOf } from './kind-sets';
import { HEAVY, LIGHT, type PieceType, ROBOT } from './piece-types';
import { BELL, type Room } from './room';

/** Whether a blue and a yellow key start at `near`, with a heavy box after them. */
function isKeyPair(room: Room, state: State, near: number, direction: Direction): boolean {
  const far = neighbour(room, near, direction);
  if (!has(room, state, far, LIGHT) || !has(room, state, neighbour(room, far, direction), HEAVY)) return false;
  const first = pieceTypeAt(room, state, near).kind;
  const second = pieceTypeAt(room, state, far).kind;
  return (first === 'key-blue' && second === 'key-yellow') || (first === 'key-yellow' && second === 'key-blue');
}

function combine(room: Room, state: State, near: number, far: number) {
  setPiece(state, near, room.greenKey.id);
  setPiece(state, far, 0);
}

const GREEN_KEY_PARTS = kindSetOf(['key-blue', 'key-yellow', 'heavy']);
const GREEN_KEY = kindSetOf(['key-green']);

/** For dead ends: the kinds that can be had from these, by combining them. */
export const afterCombining = (kinds: KindSet): KindSet => (hasAll(kinds, GREEN_KEY_PARTS) ? kinds | GREEN_KEY : kinds);

/** For dead ends: a piece's own kind, and those that breaking it again and again would leave. */
export const kindsWithin = ({ kind, contents }: PieceType): KindSet =>
  kindSetOf([kind]) | (contents ? kindsWithin(contents) : 0);

function smash(room: Room, state: State, cell: number, by: 'hammer' | 'nutcrack', events: Events, place: number) {
  const { kind, contents } = pieceTypeAt(room, state, cell);
  setPiece(state, cell, contents?.id ?? 0);
  events?.splice(place, 0, { type: 'smashed', what: kind, at: room.points[cell], spilled: contents, by });
}

/**
 * The blow of a blocked swing, along the line from `first` to its solid `end`. Each cell is judged by what lay
 * before it when the blow began and by cells not yet reached, so the whole line is judged as it was.
 */
export function strike(
  room: Room,
  state: State,
  first: number,
  end: number,
  direction: Direction,
  hammer: boolean,
  events: Events,
): boolean {
  // Every smash is reported before any combining.
  let smashPlace = events?.length ?? 0;
  let changed = false;
  let afterHeavy = false;
  let length = 0;
  for (let cell = first; cell !== end; length++) {
    const isHeavy = has(room, state, cell, HEAVY);
    let following = neighbour(room, cell, direction);
    if (!isHeavy && afterHeavy && isKeyPair(room, state, cell, direction) && room.inert !== 'combine') {
      combine(room, state, cell, following);
      events?.push({ type: 'combined', at: room.points[cell], from: room.points[following], result: room.greenKey });
      following = neighbour(room, following, direction);
      length++;
      changed = true;
    } else if (
      !has(room, state, cell, HEAVY | ROBOT) &&
      (hammer || (afterHeavy && has(room, state, following, HEAVY) && room.inert !== 'nutcrack'))
    ) {
      smash(room, state, cell, hammer ? 'hammer' : 'nutcrack', events, smashPlace++);
      changed = true;
    }
    afterHeavy = isHeavy;
    cell = following;
  }
  if (room.ground[end] !== BELL || room.inert === 'bell' || (room.inert === 'bell-through' && length > 0))
    return changed;
  toggleMark(state, end);
  events?.push({ type: 'rang', at: room.points[end], on: isMarked(state, end), through: length });
  return true;
}
