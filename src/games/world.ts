import type { Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import type { Task } from '../solver/task';
import type { Findings, Level, Report } from './game';

export interface JourneyReport extends Findings {
  /** The fewest there are, where the search could tell. */
  readonly visits: number | undefined;
  /** The crossings without which the treasure is proved out of reach. */
  readonly needs: readonly string[];
  readonly solution: string | undefined;
}

/** Where some moves have led. */
export interface Replayed {
  readonly level: Level;
  readonly puzzle: Puzzle;
  readonly state: State;
  /** The events of each letter. */
  readonly batches: readonly (readonly PuzzleEvent[])[];
  /** The events since he entered the level. */
  readonly events: readonly PuzzleEvent[];
  readonly cost: number;
  /** What else there is to say, by name. */
  readonly facts?: Readonly<Record<string, unknown>>;
}

/** The levels of a folder as one place, with treasures that take more than one of them to reach. */
export interface World {
  readonly treasures: readonly string[];
  replay(route: string): Replayed;
  solve(treasure: string): Task<{ readonly result: 'solved' | 'unsolvable' | 'gave-up'; readonly route?: string }>;
  checkLevel(id: string): Task<Report>;
  checkJourney(treasure: string): Task<JourneyReport>;
}

/** How a game joins levels into a world. */
export interface Joiner {
  /** Whether a level reaches into others by more than stairs, and so cannot be judged alone. */
  isTied(level: Level): boolean;
  /** Each level has an id. It throws at a broken link. */
  join(levels: readonly Level[]): World;
}
