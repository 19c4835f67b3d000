import { hasPiece } from '../../sim/castle/board';
import { FLOOR, type Room } from '../../sim/castle/room';
import { DIRECTIONS, distancesFrom, opposite } from '../../sim/grid';
import { playerCell } from '../../sim/pose';
import type { Move, State } from '../../sim/puzzle';

/** The steps that lead from `from` down to a zero in `distances`. */
export function descend(next: ArrayLike<number>, distances: Uint16Array, from: number): Move[] {
  const moves: Move[] = [];
  for (let cell = from; distances[cell] > 0; ) {
    const here = cell;
    const direction = DIRECTIONS.find((each) => distances[next[here * 4 + each]] < distances[here]) as number;
    moves.push(direction);
    cell = next[cell * 4 + direction];
  }
  return moves;
}

interface Placing {
  readonly box: number;
  readonly player: number;
  readonly last?: { readonly from: Placing; readonly direction: number };
}

/** The moves that take one box to a cell in the fewest pushes, leaving the others where they are. */
export function pushRoute({ next, ground }: Room, state: State, start: number, target: number): Move[] | undefined {
  const isFree = (cell: number) => ground[cell] === FLOOR && (cell === start || !hasPiece(state, cell));
  const walkable = (to: number, box: number) => distancesFrom(next, [to], (cell) => cell !== box && isFree(cell));
  if (!isFree(target)) return undefined;
  const queue: Placing[] = [{ box: start, player: playerCell(state) }];
  const tried = new Set<number>();
  for (const placing of queue) {
    const { box, player } = placing;
    if (box === target) {
      const legs: Move[][] = [];
      for (let step = placing.last; step; step = step.from.last) {
        const behind = next[step.from.box * 4 + opposite(step.direction)];
        legs.push([...descend(next, walkable(behind, step.from.box), step.from.player), step.direction]);
      }
      return legs.reverse().flat();
    }
    const open = DIRECTIONS.filter(
      (direction) =>
        !tried.has(box * 4 + direction) &&
        isFree(next[box * 4 + direction]) &&
        isFree(next[box * 4 + opposite(direction)]),
    );
    const unreached = new Set(open.map((direction) => next[box * 4 + opposite(direction)]));
    unreached.delete(player);
    // The flood stops as soon as it has been all round the box, which in the open is after a few cells.
    const enter = (cell: number) => {
      if (unreached.size === 0 || cell === box || !isFree(cell)) return false;
      unreached.delete(cell);
      return true;
    };
    if (unreached.size > 0) distancesFrom(next, [player], enter);
    for (const direction of open) {
      if (unreached.has(next[box * 4 + opposite(direction)])) continue;
      tried.add(box * 4 + direction);
      queue.push({ box: next[box * 4 + direction], player: box, last: { from: placing, direction } });
    }
  }
  return undefined;
}
