import { DIRECTIONS } from '../sim/grid';
import { playerCell } from '../sim/pose';
import type { Move, Puzzle, PuzzleEvent, State } from '../sim/puzzle';

export interface Walk {
  readonly state: State;
  readonly last?: { readonly from: Walk; readonly move: Move };
}

export function movesOf(walk: Walk): Move[] {
  const moves: Move[] = [];
  for (let step = walk.last; step; step = step.from.last) moves.push(step.move);
  return moves.reverse();
}

/** The shortest walk to each cell, nearest first, by the game's own rules and only by steps that `allows` accepts. */
export function* walksFrom(
  puzzle: Puzzle,
  from: State,
  allows: (after: State, events: PuzzleEvent[]) => boolean,
): Generator<Walk> {
  const visited = new Set([playerCell(from)]);
  const queue: Walk[] = [{ state: from.slice() }];
  const trial = from.slice();
  for (let walk = queue.shift(); walk; walk = queue.shift()) {
    yield walk;
    for (const move of DIRECTIONS) {
      const events: PuzzleEvent[] = [];
      trial.set(walk.state);
      puzzle.step(trial, move, events);
      if (visited.has(playerCell(trial)) || !allows(trial, events)) continue;
      visited.add(playerCell(trial));
      queue.push({ state: trial.slice(), last: { from: walk, move } });
    }
  }
}
