import type { Fault } from '../formats/input-error';
import type { Move, Puzzle, State } from '../sim/puzzle';
import type { Focus } from '../solver/focus';
import { type Budget, DESKTOP_BYTES } from '../solver/outcome';
import type { OwnSearch } from '../solver/solve';
import type { Task } from '../solver/task';
import type { Findings, Level } from './game';
import type { Joiner } from './world';

export const CHECK_BUDGET: Budget = { positions: 8_000_000, bytes: DESKTOP_BYTES };

/** What a win makes a player think about, none of which is its length. */
export interface Thought {
  readonly detours: number;
  readonly returns: number;
  readonly reuses: number;
  readonly score: number;
}

/** What a game adds to the shared solver. Only the worker and the command line load it. */
export interface GameSolver {
  /** What matters next in a way to win. */
  focus(puzzle: Puzzle, from: State, way: readonly Move[]): Focus;
  /** A game with one is too deep for exhaustive proofs, so none is tried unless a level asks for it. */
  readonly ownSearch?: OwnSearch;
  /** House rules: what `check` holds of one level, and of the levels of a folder or pack together. */
  audit?(level: Level, findings: Findings): Task<void>;
  auditTogether?(levels: readonly Level[], areInOrder: boolean): Fault[][];
  thoughtIn?(puzzle: Puzzle, win: readonly Move[]): Thought;
  /** How long one of its positions takes to search, as a multiple of the usual, where its moves are slow. */
  readonly positionCost?: number;
  readonly joiner?: Joiner;
  generate?(seed: string, kind: string): Task<Level>;
}
