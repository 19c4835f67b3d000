import type { Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import type { Task } from '../solver/task';
import type { Arrival, Findings, Level, Report } from './game';

/** One visit of a route. */
export interface Leg {
  readonly room: string;
  readonly arrival: Arrival;
  readonly letters: string;
}

export interface JourneyReport extends Findings {
  /** The fewest there are, where the search could tell. */
  readonly visits: number | undefined;
  /** The crossings without which the treasure is proved out of reach. */
  readonly needs: readonly string[];
  readonly solution: string | undefined;
  /** The visits of that solution in which he does something. */
  readonly legs: readonly Leg[];
  readonly isOutOfReach: boolean;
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

/** The levels of a folder or pack as one place, with treasures that take more than one of them to reach. */
export interface World {
  readonly treasures: readonly string[];
  /** A route that names no room to start in starts in `first`. */
  replay(route: string, first?: string): Replayed;
  solve(treasure: string): Task<{ readonly result: 'solved' | 'unsolvable' | 'gave-up'; readonly route?: string }>;
  checkLevel(id: string): Task<Report>;
  checkJourney(treasure: string): Task<JourneyReport>;
}

/** Asks for the way to a treasure of a campaign. It is plain data, as is the answer. */
export interface JourneyQuestion {
  readonly treasure: string;
  /** The file of the pack that it is in, unless it is in the game's own campaign. */
  readonly pack?: string;
  /** The world as it stands, in its game's own terms. */
  readonly from: object;
  readonly visit?: { readonly room: string; readonly arrival: Arrival };
}

export type JourneyAdvice =
  | { readonly result: 'unsolvable' | 'gave-up' }
  | {
      readonly result: 'solved';
      /** The levels in which there is something to do, in order. */
      readonly rooms: readonly string[];
      readonly needsPower: boolean;
      /** Whether the world must be reset before anything else is done. */
      readonly needsReset: boolean;
      /** If the first of those visits is the one under way: letters from its start that do what is needed. */
      readonly aim?: string;
    };

/** How a game joins levels into a world. */
export interface Joiner {
  /** Whether a level reaches into others by more than stairs, and so cannot be judged alone. */
  isTied(level: Level): boolean;
  /** Whether a level is there only for journeys to pass through. */
  hasNothingToSolve(level: Level): boolean;
  /** Each level has an id. It throws at a broken link. */
  join(levels: readonly Level[]): World;
  advise(question: JourneyQuestion): Promise<Task<JourneyAdvice>>;
  /** What `check` says of a treasure in a pack's file, within a browser's budget. */
  judge(pack: string, treasure: string): Promise<Task<JourneyReport>>;
  /** A visit as a puzzle whose goal is to do what `aim` does. */
  aimAt(level: Level, arrival: Arrival | undefined, aim: string): Puzzle;
}
