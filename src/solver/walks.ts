import { beside, DIRECTIONS, type Point, stepsBetween } from '../sim/grid';
import type { Move, Puzzle, PuzzleEvent, State } from '../sim/puzzle';

export type Who = 'player' | 'robot';

/** Someone who can be steered. A step of theirs is `firstStep` plus its direction. */
export interface Walker {
  readonly who: Who;
  readonly firstStep: Move;
  /** Where they are, unless they have left the level. */
  at(state: State): Point | undefined;
}

export const playerIn = (puzzle: Puzzle): Walker => ({
  who: 'player',
  firstStep: 0,
  at: (state) => puzzle.playerAt(state),
});

export const isStepOf = ({ firstStep }: Walker, move: Move) => DIRECTIONS.includes(move - firstStep);

/** The last step of a walk, and the steps before it. */
interface Trail {
  readonly move: Move;
  readonly before: Trail | undefined;
}

export interface Walk {
  readonly state: State;
  readonly at: Point;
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
  walker = playerIn(puzzle),
): Generator<Walk> {
  const start = walker.at(from) ?? puzzle.playerAt(from);
  const visited = new Set([`${start}`]);
  const queue: Walk[] = [{ state: from.slice(), at: start }];
  const trial = from.slice();
  for (let walk = queue.shift(); walk; walk = queue.shift()) {
    yield walk;
    for (const direction of DIRECTIONS) {
      // A step ends on the next cell or nowhere new, and trying it costs a copy of the whole position.
      const at = beside(walk.at, direction);
      if (visited.has(`${at}`)) continue;
      const move = walker.firstStep + direction;
      const events: PuzzleEvent[] = [];
      trial.set(walk.state);
      const hasMoved = puzzle.step(trial, move, events) && `${walker.at(trial)}` !== `${walk.at}`;
      if (!hasMoved || !allows(trial, events)) continue;
      visited.add(`${at}`);
      queue.push({ state: trial.slice(), at, last: { move, before: walk.last } });
    }
  }
}

/** The shortest walk to a cell, or failing that to beside it. There is none if the walker is already as near as can be. */
export function walkTowards(
  puzzle: Puzzle,
  from: State,
  target: Point,
  allows: Parameters<typeof walksFrom>[2],
  walker?: Walker,
): Move[] | undefined {
  let nextTo: Walk | undefined;
  for (const walk of walksFrom(puzzle, from, allows, walker)) {
    const distance = stepsBetween(walk.at, target);
    if (distance === 0) return movesOf(walk);
    if (distance === 1) nextTo ??= walk;
  }
  return nextTo?.last && movesOf(nextTo);
}
