// Who can be steered in a room, and the walks that a tap asks for.
import { findPiece } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import { ROBOT } from '../../sim/castle/piece-types';
import { ROBOT_STEP, type RoomPuzzle } from '../../sim/castle/puzzle';
import { beside, DIRECTIONS, type Point, samePoint } from '../../sim/grid';
import type { Move, Puzzle, PuzzleEvent, State } from '../../sim/puzzle';
import { playerIn, type Walker, walkTowards } from '../../solver/walks';

export const robotIn = ({ room }: RoomPuzzle): Walker | undefined =>
  room.hasRobot
    ? { who: 'robot', firstStep: ROBOT_STEP, at: (state) => room.points[findPiece(room, state, ROBOT)] }
    : undefined;

export const isOwnStep = (event: CastleEvent) => event.type === 'moved' && event.why === 'walk';

/** A step of a walk pushes nothing, and meets a plate, socket, hole, arc or stairs only on the cell that was asked for. */
function isHarmless(event: CastleEvent, target: Point, step: CastleEvent | undefined): boolean {
  const mover = step?.type === 'moved' ? step : undefined;
  const hasArrived = mover !== undefined && samePoint(mover.to, target);
  switch (event.type) {
    case 'moved':
      return event.why !== 'push';
    case 'plate-pressed':
    case 'plugged':
    case 'waited':
      return samePoint(event.at, target);
    // Stairs are also taken from beside whoever waits on them.
    case 'level-transition':
      return hasArrived || samePoint(event.at, target);
    case 'fell':
      return hasArrived && mover.what === 'robot';
    case 'arced':
      return hasArrived || event.strikes !== mover?.what;
    default:
      return ['turned', 'found', 'tower-moved', 'plate-released', 'unplugged', 'door-opened', 'door-closed'].includes(
        event.type,
      );
  }
}

export const walksTo = (target: Point) => (_: State, events: PuzzleEvent[]) =>
  (events as CastleEvent[]).every((event, _, all) => isHarmless(event, target, all.find(isOwnStep)));

/** The moves for a tap on a cell. Next to the walker it is a step like any other, and so it pushes. */
export function movesTo(puzzle: Puzzle, state: State, at: Point, walker = playerIn(puzzle)): Move[] | undefined {
  const here = walker.at(state);
  const direction = DIRECTIONS.find((each) => here && samePoint(beside(here, each), at));
  return direction === undefined ? walkTowards(puzzle, state, at, walksTo(at), walker) : [walker.firstStep + direction];
}
