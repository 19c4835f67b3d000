import type { Fault } from '../formats/input-error';
import type { Details, Drawing, LevelFormat } from '../formats/level-format';
import type { GameName } from '../sim/game-names';
import type { Grid, Kinded, Point } from '../sim/grid';
import type { Move, Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import type { Walker } from '../solver/walks';

export interface Level<Thing extends Kinded = Kinded, Own extends Details = Details> extends Drawing<Thing, Own> {
  readonly game: Game;
}

/** Something that a level could be tried without. */
export interface Part {
  readonly kind: string;
  readonly cells: readonly Point[];
}

/** How a level is entered, where that is not from its own start. It is plain data, and a game may add to it. */
export interface Arrival {
  readonly spawn?: string;
}

/** Problems fail a check, and warnings do not. */
export interface Findings {
  readonly problems: Fault[];
  readonly warnings: Fault[];
}

/** What `check` says of a level. */
export interface Report extends Findings {
  /** The length of the stored solution. */
  readonly moves: number;
  /** The least cost of a win, where the search could tell. */
  readonly fewest: number | undefined;
  readonly proved: string[];
}

/** What shared code needs to know of a game, to open and play its levels. Its solver is apart: see `GameSolver`. */
export interface Game<
  Thing extends Kinded = Kinded,
  Own extends Details = Details,
  Event extends PuzzleEvent = PuzzleEvent,
> extends LevelFormat<Thing, Own> {
  readonly name: GameName;
  /** What par counts. */
  readonly unit: string;
  /** Something else that wins are measured by, and that has a best of its own. */
  readonly secondScore?: { readonly unit: string; of(puzzle: Puzzle<Event>, letters: string): number };
  /** Kinds of which a cell holds at most one, by what to call them. */
  readonly exclusiveKinds: Readonly<Record<string, readonly string[]>>;
  /** Kinds that face down unless they say otherwise. */
  readonly facingKinds?: readonly string[];
  /** A second walker, whom some levels have: the letters of its steps, clockwise from up, and itself in a puzzle. */
  readonly robot?: { readonly letters: string; walkerIn(puzzle: Puzzle<Event>): Walker | undefined };
  /** Each is defined by the events of a move that uses it. */
  readonly mechanics: Readonly<Record<string, { usedIn(batch: readonly Event[]): boolean }['usedIn']>>;
  /** The fields besides `solution` that hold a way to win. */
  readonly otherWins?: readonly string[];
  /** If some wins are not its puzzle's goal: the field that holds one, and what it leaves by. */
  readonly sideWin?: { readonly field: string; readonly by: string };

  /** What stops a level from being played, besides its player and its exclusive kinds. */
  faults(level: Level<Thing, Own>): Fault[];
  /** What is wrong or doubtful in a level that can be played, as far as looking can tell. */
  review(level: Level<Thing, Own>): Findings;
  /** What is doubtful in it, given a solution. */
  reviewSolution?(puzzle: Puzzle<Event>, moves: readonly Move[]): Fault[];
  parts?(level: Level<Thing, Own>): Part[];
  /** What par allows on top of the fewest there is. */
  parAllowance?(level: Level<Thing, Own>): number;

  createPuzzle(level: Level<Thing, Own>, arrival?: Arrival): Puzzle<Event>;
  /** The level with a mechanic's effect switched off. There is none for a mechanic that is only a move. */
  createInert?(level: Level<Thing, Own>, mechanic: string): Puzzle<Event> | undefined;
  /** Reads moves as people type them, where that is more than letters. */
  parseMoves?(puzzle: Puzzle<Event>, text: string): Move[];
  /** What a win carries out, for the camp. */
  haulOf?(puzzle: Puzzle<Event>, state: State): Record<string, number>;
  /** All that can be carried out of a level, if it says. */
  fullHaul?(level: Level<Thing, Own>): Record<string, number> | undefined;
  /** A position as `replay --json` prints it, and as things on cells. */
  report(puzzle: Puzzle<Event>, state: State, events: readonly Event[]): object;
  thingsNow(puzzle: Puzzle<Event>, state: State): Grid;
}

export const puzzleOf = (level: Level, arrival?: Arrival) => level.game.createPuzzle(level, arrival);

export const partsOf = (level: Level) => level.game.parts?.(level) ?? [];

/** The par that a win of this cost sets. */
export const parFor = (level: Level, cost: number) => cost + (level.game.parAllowance?.(level) ?? 0);
