import { beside, type Direction, opposite } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { strike } from './blow';
import {
  face,
  facedCell,
  facing,
  holdsTower,
  isHolding,
  isSolid,
  lineEnd,
  movePiece,
  neighbour,
  pieceTypeAt,
} from './board';
import { bumpBeside, traceLine } from './bump';
import type { Events } from './events';
import { slideLine } from './push';
import type { Room } from './room';

export const LEFT_TURN = 3;
export const RIGHT_TURN = 1;

const sideOf = (state: State, turn: number): Direction => (facing(state) + turn) & 3;

/** Where a swing would aim, and the line its blow would run along. */
export function traceSwing(room: Room, state: State, turn: number) {
  const aim = beside(room.points[playerCell(state)], sideOf(state, turn));
  return { aim, ...traceLine(room, state, aim, opposite(facing(state))) };
}

/** Turns a quarter, swinging what he holds to the cell at his side. The blow carries on backwards from there. */
export function swing(room: Room, state: State, turn: number, events: Events): boolean {
  const side = sideOf(state, turn);
  if (!isHolding(state)) return face(state, side, events);

  if (holdsTower(room, state)) {
    events?.push(bumpBeside(room, state, playerCell(state), facing(state)));
    return false;
  }

  const held = facedCell(room, state);
  const aim = neighbour(room, playerCell(state), side);
  const backwards = opposite(facing(state));
  const end = lineEnd(room, state, aim, backwards);
  if (isSolid(room, state, end)) {
    events?.push({ type: 'swing-blocked', ...traceSwing(room, state, turn) });
    const hammer = pieceTypeAt(room, state, held).kind === 'hammer' && room.inert !== 'hammer';
    return strike(room, state, aim, end, backwards, hammer, events);
  }
  slideLine(room, state, aim, end, backwards, 'knock', events);
  movePiece(room, state, held, aim, 'swing', events);
  return face(state, side, events);
}
