import type { ClassicPuzzle } from '../../../sim/classic/puzzle';
import { distancesFrom, opposite } from '../../../sim/grid';
import type { Move, State } from '../../../sim/puzzle';
import type { Budget, Outcome } from '../../../solver/outcome';
import type { Task } from '../../../solver/task';
import { descend } from '../route';
import { Front, type Meeting } from './front';
import { NEVER } from './matching';
import { type Maze, mazeOf, WALL } from './maze';
import { type BoxMove, boxOf, directionOf, reversed } from './packing';
import { Tree } from './tree';

const SLICE_CELLS = 20_000;
/** A waiting move is one number in a list, and lists keep some room to grow. */
const BYTES_A_MOVE = 12;

/** The pushes from the start to the end. */
function pushesOf(maze: Maze, tree: Tree, backward: boolean, { parent, move, other }: Meeting): BoxMove[] {
  const trail = (from: number) => {
    const moves: BoxMove[] = [];
    for (let node = from; node >= 0 && tree.parentOf(node) >= 0; node = tree.parentOf(node))
      moves.push(tree.moveTo(node));
    return moves;
  };
  const own = [move, ...trail(parent)];
  const [pushes, pulls] = backward ? [trail(other), own] : [own, trail(other)];
  return [...pushes.reverse(), ...pulls.map((pull) => reversed(maze, pull))];
}

/** Fills in the walking between pushes. */
function movesOf({ next, boxes, player }: Maze, pushes: readonly BoxMove[]): Move[] {
  const taken = new Set([WALL, ...boxes]);
  let at = player;
  return pushes.flatMap((push) => {
    const [box, direction] = [boxOf(push), directionOf(push)];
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
    taken.add(next[push]);
    at = box;
    return [...walk, direction];
  });
}

/**
 * Solves a classic room push by push, from both ends at once, until the two searches meet.
 * Its answer is replayed by the game's own rules before it is given.
 */
export function* searchPushes(puzzle: ClassicPuzzle, from: State, budget: Budget): Task<Outcome> {
  const maze = mazeOf(puzzle, from);
  if (puzzle.isHopeless(from) || maze.hasStrayBox || maze.boxes.length === 0 || maze.boxes.length > maze.goals.length)
    return { result: 'unsolvable', positions: 0 };
  // With goals to spare there is no one position to pull from.
  const directions = maze.boxes.length === maze.goals.length ? [false, true] : [false];
  const costs = maze.size * maze.goals.length;
  const costBytes = directions.length * costs * Int32Array.BYTES_PER_ELEMENT;
  if (costs > NEVER || costBytes > budget.bytes) return { result: 'gave-up', positions: 0 };

  const tree = new Tree(maze);
  const fronts = directions.map((backward) => new Front(maze, tree, backward));
  const slice = Math.ceil(SLICE_CELLS / (maze.size + maze.goals.length ** 2 / 16));
  const isFull = () =>
    fronts.reduce((sum, { moveQueue }) => sum + moveQueue.size * BYTES_A_MOVE, costBytes + tree.bytesAfter(slice)) >
    budget.bytes;
  for (const front of fronts) {
    for (const pause of front.begin()) {
      if (isFull()) return { result: 'gave-up', positions: tree.count };
      yield pause;
    }
  }

  for (let turns = 1; ; turns++) {
    const front = fronts[turns % fronts.length];
    if (front.moveQueue.size === 0) return { result: 'unsolvable', positions: tree.count };
    front.advance();
    if (front.meeting) {
      const moves = movesOf(maze, pushesOf(maze, tree, front.backward, front.meeting));
      const state = from.slice();
      const played = moves.filter((move) => puzzle.step(state, move));
      if (puzzle.status(state) !== 'won') throw new Error('The push search found a line that does not win.');
      return { result: 'solved', moves: played, positions: tree.count };
    }
    if (turns % slice !== 0) continue;
    if (turns >= budget.positions || isFull()) return { result: 'gave-up', positions: tree.count };
    yield slice;
  }
}
