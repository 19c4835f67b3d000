import type { ClassicPuzzle } from '../../../sim/classic/puzzle';
import type { Move, State } from '../../../sim/puzzle';
import type { Budget, Outcome } from '../../../solver/outcome';
import { MOST_LANES } from '../../../solver/solve';
import type { Task } from '../../../solver/task';
import { Knots } from './knots';
import { Layout } from './layout';
import { lineUpFor } from './line-up';
import { type Maze, mazeOf, type Position } from './maze';
import { movesOf, type Push, pushesOf } from './pushes';
import { canMeasure, type Side, sideOf } from './side';
import { Team } from './team';

/** A team that fills its memory with less work than this would do no better for starting again. */
const WORTH_RESTARTING = 20_000;

/** The moves for some pushes, once the game's own rules have shown that they win. */
export function winningMoves(puzzle: ClassicPuzzle, from: State, maze: Maze, pushes: readonly Push[]): Move[] {
  const state = from.slice();
  const played = movesOf(maze, maze.positionOf(from), pushes).filter((move) => puzzle.step(state, move));
  if (!puzzle.isGoal(state)) throw new Error('The push search found a line that does not win.');
  return played;
}

/** The same for all positions that differ only by a walk. */
function nameOf(maze: Maze, { boxes, player }: Position) {
  const layout = new Layout(maze);
  layout.place(boxes);
  layout.divide(player);
  return `${layout.firstCell()} ${boxes}`;
}

/**
 * Solves positions of one classic room. It keeps the deadlocks that it learns, and if it is asked about the same boxes
 * again it carries on where it stopped.
 */
export class PushSearch {
  private maze: Maze | undefined;
  private learnt: { readonly side: Side; readonly knots: Knots } | undefined;
  private unfinished: { readonly name: string; readonly team: Team } | undefined;
  private restarts = 0;

  *search(puzzle: ClassicPuzzle, from: State, budget: Budget, lane = 0): Task<Outcome> {
    this.maze ??= mazeOf(puzzle);
    const { maze } = this;
    const start = maze.positionOf(from);
    if (
      puzzle.isHopeless(from) ||
      maze.hasStrayBox ||
      start.boxes.length === 0 ||
      start.boxes.length > maze.goals.length
    )
      return { result: 'unsolvable', positions: 0 };
    if (!canMeasure(maze, budget.bytes)) return { result: 'gave-up', positions: 0 };
    if (!this.learnt) {
      const side = yield* sideOf(maze);
      this.learnt = { side, knots: new Knots(side) };
    }
    const { side, knots } = this.learnt;
    const name = `${lane} ${nameOf(maze, start)}`;

    let positions = 0;
    for (; ; this.restarts++) {
      if (this.unfinished?.name !== name) {
        knots.keepOnlyPatterns();
        const seed = this.restarts * MOST_LANES + lane;
        this.unfinished = { name, team: new Team(side, knots, start, lineUpFor(side, start), seed) };
      }
      const { team } = this.unfinished;
      while (!team.result && team.bytes <= budget.bytes) {
        if (positions >= budget.positions) return { result: 'gave-up', positions };
        const work = team.advance();
        positions += work;
        yield work;
      }
      this.unfinished = undefined;
      if (team.result === 'unsolvable') return { result: 'unsolvable', positions };
      if (team.result)
        return {
          result: 'solved',
          moves: winningMoves(puzzle, from, maze, pushesOf(maze, start, team.result)),
          positions,
        };
      // Memory is full. Another order of search often finds quickly what one has missed.
      if (team.work < WORTH_RESTARTING) return { result: 'gave-up', positions };
    }
  }
}
