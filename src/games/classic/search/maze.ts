import { hasPiece } from '../../../sim/castle/board';
import { FIRST_CELL, NOWHERE } from '../../../sim/castle/room';
import type { ClassicPuzzle } from '../../../sim/classic/puzzle';
import { distancesFrom, UNREACHED } from '../../../sim/grid';
import { playerCell } from '../../../sim/pose';
import type { State } from '../../../sim/puzzle';

export const WALL = 0;

/** The part of a classic room that the player can ever reach, with its cells numbered from 1. */
export interface Maze {
  /** One more than the last cell. */
  readonly size: number;
  readonly next: Uint16Array;
  readonly player: number;
  readonly boxes: readonly number[];
  readonly goals: readonly number[];
  /** Whether some box is walled off away from a goal, which no play can mend. */
  readonly hasStrayBox: boolean;
}

export function mazeOf({ room, goals }: ClassicPuzzle, state: State): Maze {
  const distances = distancesFrom(room.next, [playerCell(state)], (cell) => cell !== NOWHERE);
  const everyCell = [...distances.keys()].slice(FIRST_CELL);
  const cells = [NOWHERE, ...everyCell.filter((cell) => distances[cell] !== UNREACHED)];
  const numbers = new Uint16Array(room.cellCount);
  for (const [number, cell] of cells.entries()) numbers[cell] = number;
  return {
    size: cells.length,
    next: Uint16Array.from(
      { length: cells.length * 4 },
      (_, index) => numbers[room.next[cells[index >> 2] * 4 + (index & 3)]],
    ),
    player: numbers[playerCell(state)],
    boxes: cells.filter((cell) => hasPiece(state, cell)).map((cell) => numbers[cell]),
    goals: cells.filter((cell) => goals[cell]).map((cell) => numbers[cell]),
    hasStrayBox: everyCell.some((cell) => numbers[cell] === WALL && hasPiece(state, cell) && !goals[cell]),
  };
}
