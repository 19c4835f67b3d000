import { beside, DIRECTIONS, type Point, stepsBetween } from '../sim/grid';
import { playerCell } from '../sim/pose';
import type { Move, Puzzle, PuzzleEvent, State } from '../sim/puzzle';

/** The last step of a walk, and the steps before it. */
interface Trail {
  readonly move: Move;
  readonly before: Trail | undefined;
}

export interface Walk {
  readonly state: State;
  readonly last?: Trail;
}

function movesOf(walk: Walk): Move[] {
  const moves: Move[] = [];
  for (let step = walk.last; step; step = step.before) moves.push(step.move);
  return moves.reverse();
}

/** The shortest walk to each cell, nearest first, by the game's own rules and only by steps that `allows` accepts. */
export function* walksFrom(
  puzzle: Puzzle,
  from: State,
  allows: (after: State, events: PuzzleEvent[]) => boolean,
): Generator<Walk> {
  const visited = new Set([`${puzzle.playerAt(from)}`]);
  const queue: Walk[] = [{ state: from.slice() }];
  const trial = from.slice();
  for (let walk = queue.shift(); walk; walk = queue.shift()) {
    yield walk;
    for (const move of DIRECTIONS) {
      // A step ends on the next cell or nowhere new, and trying it costs a copy of the whole position.
      const next = `${beside(puzzle.playerAt(walk.state), move)}`;
      if (visited.has(next)) continue;
      const events: PuzzleEvent[] = [];
      trial.set(walk.state);
      puzzle.step(trial, move, events);
      if (playerCell(trial) === playerCell(walk.state) || !allows(trial, events)) continue;
      visited.add(next);
      queue.push({ state: trial.slice(), last: { move, before: walk.last } });
    }
  }
}

/** The shortest walk to a cell, or failing that to beside it. There is none if he is already as near as he can get. */
export function walkTowards(
  puzzle: Puzzle,
  from: State,
  target: Point,
  allows: Parameters<typeof walksFrom>[2],
): Move[] | undefined {
  let nextTo: Walk | undefined;
  for (const walk of walksFrom(puzzle, from, allows)) {
    const distance = stepsBetween(puzzle.playerAt(walk.state), target);
    if (distance === 0) return movesOf(walk);
    if (distance === 1) nextTo ??= walk;
  }
  return nextTo?.last && movesOf(nextTo);
}
