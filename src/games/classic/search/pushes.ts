import { distancesFrom, opposite } from '../../../sim/grid';
import type { Move } from '../../../sim/puzzle';
import { descend } from '../route';
import { Hauls } from './hauls';
import { cellOf, type Maze, type Position, WALL } from './maze';
import type { Shift } from './tree';

/** The cell of a box, and the way that it is pushed. */
export interface Push {
  readonly box: number;
  readonly direction: number;
}

/** A push, with the moves that it takes: the walk to it, and itself. */
export interface Stride extends Push {
  readonly moves: number;
}

export function positionAfter({ next }: Maze, start: Position, pushes: readonly Push[]): Position {
  const boxes = start.boxes.slice();
  for (const { box, direction } of pushes) boxes[boxes.indexOf(box)] = next[box * 4 + direction];
  return { boxes, player: pushes.at(-1)?.box ?? start.player };
}

/** Spells out each shift in its fewest pushes. */
export function pushesOf(maze: Maze, start: Position, shifts: readonly Shift[]): Push[] {
  const hauls = new Hauls(maze, false);
  const { ends, before } = hauls;
  let position = start;
  return shifts.flatMap(({ from, to, leaves }) => {
    hauls.place(position.boxes, position.player);
    hauls.find(from);
    const pushes: Push[] = [];
    const last = ends.subarray(0, hauls.count).findIndex((end) => cellOf(end) === to && leaves(maze.next[end]));
    for (let haul = last; haul >= 0; haul = before[haul])
      pushes.push({ box: maze.next[ends[haul]], direction: opposite(ends[haul] & 3) });
    position = positionAfter(maze, position, pushes.reverse());
    return pushes;
  });
}

/** Fills in the walking between pushes. */
export function movesOf({ next }: Maze, { boxes, player }: Position, pushes: readonly Push[]): Move[] {
  const taken = new Set([WALL, ...boxes]);
  let at = player;
  return pushes.flatMap(({ box, direction }) => {
    const behind = next[box * 4 + opposite(direction)];
    // The flood stops once it has found him.
    let isFound = false;
    const enter = (cell: number) => {
      if (isFound || taken.has(cell)) return false;
      isFound = cell === at;
      return true;
    };
    const walk = behind === at ? [] : descend(next, distancesFrom(next, [behind], enter), at);
    taken.delete(box);
    taken.add(next[box * 4 + direction]);
    at = box;
    return [...walk, direction];
  });
}

/** The pushes among some moves, none of which may be blocked. */
export function stridesIn({ next }: Maze, { boxes, player }: Position, moves: readonly Move[]): Stride[] {
  const taken = new Set(boxes);
  const strides: Stride[] = [];
  let at = player;
  let counted = 0;
  for (const [index, direction] of moves.entries()) {
    at = next[at * 4 + direction];
    if (!taken.delete(at)) continue;
    taken.add(next[at * 4 + direction]);
    strides.push({ box: at, direction, moves: index + 1 - counted });
    counted = index + 1;
  }
  return strides;
}
