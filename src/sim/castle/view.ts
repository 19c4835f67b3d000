import { FACINGS, type Facing, opposite, type Point } from '../grid';
import { playerCell } from '../pose';
import { type State, type Status, statusOf } from '../puzzle';
import { arcsIn } from './arcs';
import { facing, hasPiece, holdsTower, isHolding, isMarked, isSolid, pieceTypeAt } from './board';
import type { Arc } from './events';
import { type Counters, countersOf } from './food';
import type { PieceType } from './piece-types';
import { BELL, DOOR, FIRST_CELL, type Room, WATER } from './room';
import { activeGroups } from './signals';
import { LEFT_TURN, RIGHT_TURN, traceSwing } from './swing';
import { isRope, type PieceKind } from './things';
import { treasuresFound } from './treasures';

export interface SwingPreview {
  readonly side: 'left' | 'right';
  /** Where the held object would land. */
  readonly aim: Point;
  /** The way the blow would run from there, the objects it would run through, and the cell after them. */
  readonly blow: Facing;
  readonly line: readonly Point[];
  readonly end: Point;
  readonly blocked: boolean;
}

/** A position in plain terms, for drawing and describing. Lists are in reading order. */
export interface RoomView {
  readonly status: Status;
  readonly player: { readonly at: Point; readonly facing: Facing; readonly holding: boolean };
  readonly pieces: readonly { readonly type: PieceType; readonly at: Point }[];
  readonly bridges: readonly Point[];
  readonly openDoors: readonly Point[];
  readonly pressedPlates: readonly Point[];
  readonly pluggedSockets: readonly Point[];
  readonly arcs: readonly Arc[];
  readonly ringingBells: readonly Point[];
  readonly cauldrons: readonly { readonly at: Point; readonly stillWants: readonly PieceKind[] }[];
  readonly counters: Counters;
  /** The ids of the treasures that are gone, and the ropes that are active here. */
  readonly found: readonly string[];
  readonly ropes: readonly string[];
}

/** Where each swing would go; none while his hands are empty, or full of tower. */
export function previewSwings(room: Room, state: State): SwingPreview[] {
  if (!isHolding(state) || holdsTower(room, state)) return [];
  return (['left', 'right'] as const).map((side) => {
    const { aim, line, at } = traceSwing(room, state, side === 'left' ? LEFT_TURN : RIGHT_TURN);
    const blow = FACINGS[opposite(facing(state))];
    return { side, aim, blow, line, end: at, blocked: isSolid(room, state, room.cellAt(at)) };
  });
}

const signalling = (room: Room, state: State, sources: Room['wiring']['sockets']) =>
  sources.filter(({ byte }) => state[byte] === 1).map(({ cell }) => room.points[cell]);

export type PowerView = Pick<RoomView, 'status' | 'pluggedSockets' | 'arcs'>;

/** The part of a view that a robot's face shows. It does not go over the whole room, so every move may ask. */
export const viewPower = (room: Room, state: State): PowerView => ({
  status: statusOf(state),
  pluggedSockets: signalling(room, state, room.wiring.sockets),
  arcs: arcsIn(room, state),
});

export function viewRoom(room: Room, state: State): RoomView {
  const { points, wiring } = room;
  const cells = Array.from({ length: room.cellCount - FIRST_CELL }, (_, index) => FIRST_CELL + index);
  const marked = (ground: number) =>
    cells.filter((cell) => room.ground[cell] === ground && isMarked(state, cell)).map((cell) => points[cell]);
  return {
    ...viewPower(room, state),
    player: {
      at: points[playerCell(state)],
      facing: FACINGS[facing(state)],
      holding: isHolding(state),
    },
    pieces: cells
      .filter((cell) => hasPiece(state, cell))
      .map((cell) => ({ type: pieceTypeAt(room, state, cell), at: points[cell] })),
    bridges: marked(WATER),
    openDoors: marked(DOOR),
    pressedPlates: signalling(room, state, wiring.plates),
    ringingBells: marked(BELL),
    cauldrons: wiring.cauldrons.map(({ cell, wants }) => ({
      at: points[cell],
      stillWants: wants.flatMap(({ kind, count, byte }) => Array<PieceKind>(count - state[byte]).fill(kind)),
    })),
    counters: countersOf(room, state),
    found: treasuresFound(room, state),
    ropes: activeGroups(room, state).filter(isRope),
  };
}
