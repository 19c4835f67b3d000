import { makeMoves, pickMoves } from '../formats/moves';
import { type Move, type Puzzle, playOut } from '../sim/puzzle';
import { BROWSER_BYTES, type Budget, type Outcome } from '../solver/outcome';
import { searchFewest } from '../solver/search';
import { searchFurther } from '../solver/solve';
import type { Task } from '../solver/task';
import { type Level, puzzleOf } from './game';
import type { GameSolver } from './game-solver';
import { mechanicsIn, searchInert, searchWithout } from './lessons';

/** A level, ready to be played. */
export interface Trial {
  readonly level: Level;
  readonly puzzle: Puzzle;
}

export interface Win {
  readonly moves: readonly Move[];
  readonly cost: number;
  readonly uses: readonly string[];
}

export type Finding = Win | 'unsolvable' | 'gave-up';

export const isWin = (finding: Finding | undefined): finding is Win => typeof finding === 'object';

const MOST_REMEMBERED = 12;
/** The moves to try from one position of the budget. More take longer. */
const USUAL_MOVES = 7;
/** What other work counts as, in positions: setting up one cell, playing one move for its events, and a position of a game's own search. */
const COSTS = { cell: 6, move: 4, ownSearch: 60 };

/**
 * Answers questions about many versions of one level, all from one budget of positions. It remembers wins, since one
 * that still works in the next version settles a question there with no search.
 */
export class Prover {
  spent = 0;
  private readonly remembered: string[];
  /** How many of those are never forgotten. */
  private lasting = 0;
  private positionCost = 1;

  constructor(
    private readonly solver: GameSolver,
    private readonly budget: number,
    known: readonly string[],
  ) {
    this.remembered = [...known];
  }

  hasSpent(share: number) {
    return this.spent >= share * this.budget;
  }

  /** The wins found so far outlast any that are found later. */
  keepWins() {
    this.lasting = this.remembered.length;
  }

  prepare(level: Level): Trial {
    const puzzle = puzzleOf(level);
    this.positionCost = this.solver.positionCost ?? puzzle.moves.length / USUAL_MOVES;
    this.spent += COSTS.cell * level.cells.length;
    return { level, puzzle };
  }

  /** The remembered wins that work here, cheapest first. */
  knownWins(trial: Trial): Win[] {
    return this.remembered
      .flatMap((letters) => this.play(trial, pickMoves(trial.puzzle, letters)) ?? [])
      .sort((a, b) => a.cost - b.cost);
  }

  /** Each search may take `most` positions. */
  fewest(trial: Trial, most: number) {
    return this.search(trial, most, (budget) => searchFewest(trial.puzzle, { budget }));
  }

  anyWin(trial: Trial, most: number) {
    const { ownSearch } = this.solver;
    const search = (budget: Budget) => searchFurther(trial.puzzle, { budget, ownSearch });
    return this.search(trial, most, search, ownSearch && COSTS.ownSearch);
  }

  *winWithout(trial: Trial, mechanic: string, most: number): Task<Finding> {
    const known = this.knownWins(trial).find(({ uses }) => !uses.includes(mechanic));
    return known ?? (yield* this.search(trial, most, (budget) => searchWithout(trial.level, mechanic, budget)));
  }

  /** Whether a mechanic is needed as the verdict means it: no win does without it, and its effect matters. */
  *needs(trial: Trial, mechanic: string, fewest: number, most: number): Task<boolean | undefined> {
    const way = yield* this.winWithout(trial, mechanic, most);
    if (way !== 'unsolvable') return isWin(way) ? false : undefined;
    const { result } = yield* this.spend(most, (budget) => searchInert(trial.level, mechanic, fewest, budget));
    return result === 'gave-up' ? undefined : result === 'unsolvable';
  }

  private play({ level, puzzle }: Trial, tried: readonly Move[]): Win | undefined {
    const state = puzzle.start.slice();
    const moves = tried.filter((move) => puzzle.step(state, move));
    this.spent += tried.length;
    if (!puzzle.isGoal(state)) return undefined;
    this.spent += COSTS.move * moves.length;
    const { batches, cost } = playOut(puzzle, moves);
    return { moves, cost, uses: mechanicsIn(level, batches) };
  }

  private *spend(most: number, search: (budget: Budget) => Task<Outcome>, each = this.positionCost): Task<Outcome> {
    const allowed = Math.min(most, this.budget - this.spent);
    if (allowed <= 0) return { result: 'gave-up', positions: 0 };
    const outcome = yield* search({ positions: allowed / each, bytes: BROWSER_BYTES });
    // On a large map a search gives up after fewer positions, because each takes longer.
    this.spent += Math.max(outcome.positions * each, outcome.result === 'gave-up' ? allowed : 0);
    return outcome;
  }

  private *search(trial: Trial, most: number, search: (budget: Budget) => Task<Outcome>, each?: number): Task<Finding> {
    const outcome = yield* this.spend(most, search, each);
    if (outcome.result !== 'solved') return outcome.result;
    const letters = makeMoves(trial.puzzle, outcome.moves);
    if (!this.remembered.includes(letters)) this.remembered.push(letters);
    if (this.remembered.length > this.lasting + MOST_REMEMBERED) this.remembered.splice(this.lasting, 1);
    return this.play(trial, outcome.moves) ?? 'gave-up';
  }
}
