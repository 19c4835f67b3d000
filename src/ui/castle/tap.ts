import { movesTo, walksTo } from '../../games/castle/walking';
import { facedCell, isHolding } from '../../sim/castle/board';
import { GRAB, type RoomPuzzle } from '../../sim/castle/puzzle';
import { wayOn } from '../../sim/castle/things';
import { type Point, samePoint } from '../../sim/grid';
import type { Puzzle, State } from '../../sim/puzzle';
import { playerIn, walkTowards } from '../../solver/walks';
import type { Session } from '../../store/session';
import type { Tapped } from '../game-ui';

/** A tap on some other cell than the walker's own. */
export function tapToWalk(puzzle: Puzzle, state: State, at: Point, walker = playerIn(puzzle)): Tapped {
  const moves = movesTo(puzzle, state, at, walker);
  const isLaden = walker.who === 'player' && isHolding(state);
  return moves ? { moves } : { refusal: `No clear way there${isLaden ? ' with your hands full' : ''}.` };
}

/** A tap on the other of the two switches, unless he faces the robot, to push it, or the other can be joined on the stairs. */
export function tapInRoom({ puzzle, attempt: { state }, helm }: Session, at: Point): Tapped {
  const { room } = puzzle as RoomPuzzle;
  const { walker } = helm;
  const isHim = walker.who === 'player';
  if (samePoint(helm.at(), at)) return isHim ? { moves: [GRAB] } : {};
  const other = isHim ? helm.robot?.at(state) : puzzle.playerAt(state);
  const cell = room.cellAt(at);
  if (!other || !samePoint(other, at) || (isHim && cell === facedCell(room, state)))
    return tapToWalk(puzzle, state, at, walker);
  const moves = room.stairs[cell]?.kind === wayOn(room.plan) && walkTowards(puzzle, state, at, walksTo(at), walker);
  return moves ? { moves } : { switches: true };
}
