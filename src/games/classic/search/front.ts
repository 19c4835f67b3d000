import { pushesTo } from '../../../sim/classic/goals';
import { distancesFrom, UNREACHED } from '../../../sim/grid';
import type { Task } from '../../../solver/task';
import { Layout, PLAYERS } from './layout';
import { Matching, NEVER } from './matching';
import { type Maze, WALL } from './maze';
import { MoveQueue } from './move-queue';
import { type BoxMove, boxMove, categoryOf, directionOf, nodeOf, priorityOf, targetOf, waitingMove } from './packing';
import { Pruning } from './pruning';
import type { Tree } from './tree';

/** Where a search ended: the last move from `parent`, and the other front's node that it reached, or -1 at the goal. */
export interface Meeting {
  readonly parent: number;
  readonly move: BoxMove;
  readonly other: number;
}

/** One end of the search: pushing from the start towards the goals, or pulling from the goals towards the start. */
export class Front {
  readonly moveQueue = new MoveQueue();
  meeting: Meeting | undefined;
  private readonly matching: Matching;
  private readonly layout: Layout;
  private readonly pruning: Pruning | undefined;
  private readonly isTarget: Uint8Array;
  /** Whether a box on each cell could still reach some target. */
  private readonly isLive: Uint8Array;

  constructor(
    private readonly maze: Maze,
    private readonly tree: Tree,
    readonly backward: boolean,
  ) {
    const count = maze.goals.length;
    this.matching = new Matching(new Int32Array(maze.size * count), count);
    this.layout = new Layout(maze);
    this.isTarget = new Uint8Array(maze.size);
    this.isLive = new Uint8Array(maze.size);
    this.pruning = backward ? undefined : new Pruning(maze, this.layout, this.isTarget, this.isLive);
  }

  /** Measures the maze, and queues the first moves. */
  *begin(): Task<void> {
    const { maze, matching, layout, backward } = this;
    const { next, size } = maze;
    const [sources, targets] = backward ? [maze.goals, maze.boxes] : [maze.boxes, maze.goals];
    const canBePushedOnto = (cell: number, direction: number) =>
      cell !== WALL && next[next[cell * 4 + (direction ^ 2)] * 4 + (direction ^ 2)] !== WALL;
    for (const [target, cell] of targets.entries()) {
      const pushes = backward ? distancesFrom(next, [cell], canBePushedOnto) : pushesTo(next, WALL, [cell]);
      this.isTarget[cell] = 1;
      for (let from = 1; from < size; from++) {
        const arrives = pushes[from] !== UNREACHED;
        matching.costs[from * matching.count + target] = arrives ? pushes[from] : NEVER;
        if (arrives) this.isLive[from] = 1;
      }
      yield 0;
    }
    for (let index = 0; index < matching.count; index++) {
      matching.add(sources[index] ?? WALL);
      yield 0;
    }
    if (matching.total >= NEVER) return;
    // The last push may leave the player in any region.
    for (const player of backward ? layout.cellOfEachRegion(matching.boxes) : [maze.player]) {
      if (this.tree.find(matching.boxes, player) < 0) this.expand(-1, 0, player);
      yield 0;
    }
  }

  /** Tries waiting moves until one leads somewhere new. */
  advance() {
    const { moveQueue, matching, tree, backward } = this;
    const { next } = this.maze;
    moveQueue.rotate();
    while (moveQueue.size > 0) {
      const waiting = moveQueue.pop();
      const direction = directionOf(waiting);
      const target = targetOf(waiting, matching.count);
      const parent = nodeOf(waiting, matching.count);
      tree.restore(parent, matching);
      const from = matching.boxes[target];
      const move = boxMove(from, direction);
      const to = next[move];
      const player = backward ? next[to * 4 + direction] : from;
      matching.boxes[target] = to;
      const known = tree.find(matching.boxes, player);
      if (known >= 0 && tree.isBackward(known) === backward) continue;
      if (known < 0) {
        matching.boxes[target] = -1;
        matching.add(to);
      }
      if (known >= 0 || (!backward && matching.total === 0)) this.meeting = { parent, move, other: known };
      else if (matching.total < NEVER) this.expand(parent, move, player);
      return;
    }
  }

  private expand(parent: number, move: BoxMove, player: number) {
    const { matching, layout, pruning, isTarget, backward } = this;
    const { boxes, count, total } = matching;
    const { regions } = layout;
    const { next } = this.maze;
    layout.place(boxes);
    layout.divide(player);
    const node = this.tree.add(parent, move, backward, matching, layout);
    const corral = pruning?.focusOnCorral() ? pruning : undefined;
    let placed = 0;
    for (let target = 0; target < count; target++) placed += isTarget[boxes[target]];

    for (let target = 0; target < count; target++) {
      const box = boxes[target];
      if (box === WALL || (corral && corral.fence[box] !== corral.stamp)) continue;
      for (let direction = 0; direction < 4; direction++) {
        const to = next[box * 4 + direction];
        const stand = next[backward ? to * 4 + direction : box * 4 + (direction ^ 2)];
        if (regions[stand] !== PLAYERS || regions[to] < PLAYERS || !this.isLive[to] || pruning?.freezes(box, to))
          continue;
        const distance = Math.max(0, total + matching.changeIf(target, to));
        if (distance >= NEVER) continue;
        this.moveQueue.push(
          waitingMove(node, target, count, direction),
          categoryOf(this.maze, placed - isTarget[box] + isTarget[to], layout.regionCount),
          priorityOf(distance, box === next[move]),
        );
      }
    }
  }
}
