import { hasPiece } from '../../sim/castle/board';
import { FLOOR, type Room } from '../../sim/castle/room';
import { DIRECTIONS, distancesFrom, opposite, UNREACHED } from '../../sim/grid';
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

/**
 * Tells whether a walker can get from one side of a cell to another without crossing it. He can just when both steps
 * lie in one biconnected block of the floor, and one depth-first search finds those for every cell at once.
 */
function waysRound(next: ArrayLike<number>, root: number, isFree: (cell: number) => boolean) {
  const [order, low, parents, blocks, tried] = Array.from({ length: 5 }, () => new Uint16Array(next.length / 4));
  const visited = [root];
  order[root] = low[root] = 1;
  for (let cell = root; cell !== root || tried[root] < 4; ) {
    if (tried[cell] === 4) {
      low[parents[cell]] = Math.min(low[parents[cell]], low[cell]);
      cell = parents[cell];
      continue;
    }
    const to = next[cell * 4 + tried[cell]++];
    if (order[to] > 0) low[cell] = Math.min(low[cell], order[to]);
    else if (isFree(to)) {
      order[to] = low[to] = visited.push(to);
      parents[to] = cell;
      cell = to;
    }
  }
  for (const cell of visited.slice(1)) blocks[cell] = low[cell] >= order[parents[cell]] ? cell : blocks[parents[cell]];
  const blockOf = (a: number, b: number) => blocks[order[a] > order[b] ? a : b];
  return (cell: number, from: number, to: number) => blockOf(cell, from) === blockOf(cell, to);
}

/** Where one box can be pushed, leaving the others where they are. */
export interface BoxRange {
  readonly cells: readonly number[];
  /** The moves that take it to one of those cells in the fewest pushes. */
  routeTo(cell: number): Move[] | undefined;
}

interface Push {
  /** The cell that the box leaves, on which the player then stands. */
  readonly from: number;
  readonly direction: number;
  readonly last?: Push;
}

export function rangeOfBox({ next, ground }: Room, state: State, start: number): BoxRange {
  const isFree = (cell: number) => ground[cell] === FLOOR && (cell === start || !hasPiece(state, cell));
  const walksTo = (to: number, box: number) => distancesFrom(next, [to], (cell) => cell !== box && isFree(cell));
  const player = playerCell(state);
  const canGoRound = waysRound(next, player, isFree);
  const firstWalks = walksTo(player, start);
  const queue: Push[] = [];
  const tried = new Uint8Array(next.length);
  function pushOn(from: number, canReach: (side: number) => boolean, last?: Push) {
    for (const direction of DIRECTIONS) {
      const [way, behind] = [from * 4 + direction, next[from * 4 + opposite(direction)]];
      if (tried[way] || !isFree(next[way]) || !isFree(behind) || !canReach(behind)) continue;
      tried[way] = 1;
      queue.push({ from, direction, last });
    }
  }

  const arrivals = new Map<number, Push>();
  pushOn(start, (side) => firstWalks[side] !== UNREACHED);
  for (const push of queue) {
    const box = next[push.from * 4 + push.direction];
    if (box !== start && !arrivals.has(box)) arrivals.set(box, push);
    pushOn(box, (side) => canGoRound(box, push.from, side), push);
  }

  function routeTo(cell: number) {
    const legs: Move[][] = [];
    for (let push = arrivals.get(cell); push; push = push.last) {
      const [here, behind] = [push.last?.from ?? player, next[push.from * 4 + opposite(push.direction)]];
      legs.push([...(here === behind ? [] : descend(next, walksTo(behind, push.from), here)), push.direction]);
    }
    return legs.length > 0 ? legs.reverse().flat() : undefined;
  }
  return { cells: [...arrivals.keys()], routeTo };
}
