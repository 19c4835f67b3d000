import type { Facing, Point } from '../grid';
import type { PieceType } from './piece-types';
import type { DoorKind, Food, Hole, PieceKind, Stairs, Thing, Treasure } from './things';

export type Why = 'walk' | 'push' | 'carry' | 'swing' | 'knock';
export type Pusher = 'player' | 'ghost' | 'robot';

/** An arc runs from its coil to the cell of the first thing in its way. */
export interface Arc {
  readonly coil: Point;
  readonly end: Point;
  readonly strikes: Thing['kind'];
}

/** A batch lists these in the order they happened; a cell is always left before it is entered. */
export type CastleEvent =
  /** A pushed piece names its pusher in `by`. One that is taken moves onto the door or cauldron first. */
  | { type: 'moved'; what: PieceKind | 'player'; from: Point; to: Point; why: Why; by?: Pusher }
  /** The whole tower has moved with him. These are its top left cell. */
  | { type: 'tower-moved'; from: Point; to: Point }
  | { type: 'grabbed'; what: PieceKind; at: Point }
  | { type: 'released' }
  | { type: 'read'; text: string }
  | { type: 'collected'; what: Food; at: Point }
  | { type: 'key-consumed'; what: PieceKind; at: Point }
  | { type: 'cooked'; what: PieceKind; at: Point; done: boolean }
  | { type: 'smashed'; what: PieceKind; at: Point; spilled: PieceType | undefined; by: 'hammer' | 'nutcrack' }
  /** The key at `from` joins the key at `at`, and a green key is left there. */
  | { type: 'combined'; at: Point; from: Point; result: PieceType }
  | { type: 'rang'; at: Point; on: boolean; through: number }
  | { type: 'sank'; at: Point }
  | { type: 'fell'; what: PieceKind; at: Point; hole: Hole }
  | { type: 'found'; at: Point; treasure: Treasure }
  | { type: 'plate-pressed' | 'plate-released'; at: Point; heavy: boolean }
  | { type: 'plugged' | 'unplugged'; at: Point }
  /** The arc of the coil at `coil` has a new end. */
  | ({ type: 'arced' } & Arc)
  | { type: 'door-opened' | 'door-closed'; at: Point; door: DoorKind }
  /** `cargo` is what goes with him, on a ramp. If that or the robot lay on the stairs, `at` is beside him. */
  | { type: 'level-transition'; at: Point; stairs: Stairs; cargo?: PieceKind }
  | Cue;

/** Events that change nothing by themselves, and are there to be shown. */
type Cue =
  | { type: 'turned'; facing: Facing }
  /** A refused step or grab: `at` is what was in the way. */
  | { type: 'bumped'; at: Point; blocker: Thing['kind']; toward: Facing }
  /** A swing that did not land: it aimed at `aim`, and its blow ran through `line` to the blocker at `at`. */
  | { type: 'swing-blocked'; aim: Point; line: Point[]; at: Point; blocker: Thing['kind'] }
  /** A refused step of the robot's: `at` is what was in the way. That is he if he holds it, or a coil if an arc does. */
  | { type: 'balked'; at: Point; blocker: Thing['kind']; toward: Facing }
  /** A move that was refused, as it would have left him at `at`, in the arc of `coil`. */
  | { type: 'shocked'; coil: Point; at: Point }
  /** One of the two has reached the stairs without the other. */
  | { type: 'waited'; who: 'player' | 'robot'; at: Point }
  /** Every box of a classic room is on a goal. */
  | { type: 'solved' };

/** Where a tick's events go, when anyone wants them. */
export type Events = CastleEvent[] | undefined;
