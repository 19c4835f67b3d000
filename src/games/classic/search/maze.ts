import { hasPiece } from '../../../sim/castle/board';
import { NOWHERE } from '../../../sim/castle/room';
import { cellsOf } from '../../../sim/classic/goals';
import type { ClassicPuzzle } from '../../../sim/classic/puzzle';
import { distancesFrom, type Point, UNREACHED } from '../../../sim/grid';
import { playerCell } from '../../../sim/pose';
import type { State } from '../../../sim/puzzle';

export const WALL = 0;

export interface Position {
  readonly boxes: Int32Array;
  readonly player: number;
}

/** Where a box is, and on which side of it the player stands. It is also the index in `Maze.next` of his cell. */
export type Stance = number;

export const cellOf = (stance: Stance) => stance >> 2;

/** The part of a classic room that the player can ever reach, with its cells numbered from 1. */
export interface Maze {
  /** One more than the last cell. */
  readonly size: number;
  readonly next: Uint16Array;
  /** The eight cells round each, clockwise from above. Here walls are numbered too: from `size`, by their island. */
  readonly ring: Int32Array;
  readonly islands: number;
  readonly goals: Int32Array;
  /** Whether some box is walled off away from a goal, which no play can mend. */
  readonly hasStrayBox: boolean;
  positionOf(state: State): Position;
}

/** An island is a run of wall, joined by sides or corners. */
function ringsOf(points: readonly Point[]) {
  const width = points.reduce((most, [x]) => Math.max(most, x), 0) + 3;
  const steps = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -1 - width];
  const places = points.map(([x, y]) => (y + 1) * width + x + 1);
  const numbers = new Int32Array(places[places.length - 1] + 2 * width);
  for (let cell = 1; cell < places.length; cell++) numbers[places[cell]] = cell;
  let count = points.length;
  for (let first = 0; first < numbers.length; first++) {
    if (numbers[first] !== WALL) continue;
    const island = [first];
    numbers[first] = count;
    for (const place of island) {
      for (const step of steps) {
        if (numbers[place + step] !== WALL) continue;
        numbers[place + step] = count;
        island.push(place + step);
      }
    }
    count++;
  }
  const ring = new Int32Array(points.length * 8);
  for (let index = 8; index < ring.length; index++) ring[index] = numbers[places[index >> 3] + steps[index & 7]];
  return { ring, islands: count - points.length };
}

/** Walls, and the boxes that begin on goals and hold each other there for good. */
function fixturesOf({ room, goals, start }: ClassicPuzzle): Set<number> {
  const doubtful = cellsOf(room).filter((cell) => goals[cell] && hasPiece(start, cell));
  const fixed = new Set([NOWHERE, ...doubtful]);
  for (const box of doubtful) {
    if (box === NOWHERE || !fixed.has(box)) continue;
    const beside = room.next.subarray(box * 4, box * 4 + 4);
    if ([0, 1].every((axis) => fixed.has(beside[axis]) || fixed.has(beside[axis + 2]))) continue;
    fixed.delete(box);
    doubtful.push(...beside);
  }
  return fixed;
}

export function mazeOf(puzzle: ClassicPuzzle): Maze {
  const { room, goals, start } = puzzle;
  const fixed = fixturesOf(puzzle);
  const distances = distancesFrom(room.next, [playerCell(start)], (cell) => !fixed.has(cell));
  const cells = [NOWHERE, ...cellsOf(room).filter((cell) => distances[cell] !== UNREACHED)];
  const numbers = new Uint16Array(room.cellCount);
  for (const [number, cell] of cells.entries()) numbers[cell] = number;
  const where = (holds: (cell: number) => unknown) => Int32Array.from(cells.filter(holds), (cell) => numbers[cell]);
  return {
    size: cells.length,
    next: new Uint16Array(cells.length * 4).map((_, index) => numbers[room.next[cells[index >> 2] * 4 + (index & 3)]]),
    ...ringsOf(cells.map((cell) => room.points[cell])),
    goals: where((cell) => goals[cell]),
    hasStrayBox: cellsOf(room).some((cell) => numbers[cell] === WALL && hasPiece(start, cell) && !goals[cell]),
    positionOf: (state) => ({ boxes: where((cell) => hasPiece(state, cell)), player: numbers[playerCell(state)] }),
  };
}
