import type { ZodMiniType } from 'zod/mini';
import type { Grid, Kinded, Point } from '../sim/grid';
import type { Move, Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import type { Fault } from './input-error';

export const GAME_NAMES = ['castle', 'reactor'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** Every field of a level file besides its format, game and drawing. */
export interface Details {
  readonly id?: string;
  readonly title?: string;
  readonly author?: string;
  /** A castle room's floor, or a reactor level's group. */
  readonly floor?: number;
  readonly flavour?: string;
  readonly nudge?: string;
  readonly rules?: 'castle' | 'classic';
  readonly seed?: number | string;
  /** Reactor: how many consumers must be producing on each network. */
  readonly needs?: Readonly<Partial<Record<string, number>>>;
  /** Reactor: whether the pipes are buried. */
  readonly hidden?: boolean;
  readonly teaches?: readonly string[];
  readonly solution?: string;
  readonly par?: number;
  /** Whether par is proved to be the least there is. */
  readonly fewest?: boolean;
  /** A solution that also collects all the food. */
  readonly haul?: string;
  /** A solution that leaves by the secret exit. */
  readonly secret?: string;
}

export interface Level<Thing extends Kinded = Kinded> extends Grid<Thing> {
  readonly game: Game;
  readonly details: Details;
}

/** Something that a level could be tried without. */
export interface Part {
  readonly kind: string;
  readonly cells: readonly Point[];
}

/** What differs between castle and reactor, outside the rules themselves. */
export interface Game<Thing extends Kinded = Kinded, Event extends PuzzleEvent = PuzzleEvent> {
  readonly name: GameName;
  /** What par counts. */
  readonly unit: 'move' | 'pulse';
  /** The schema of each kind of thing, from the ground up: the order in which a cell lists them. */
  readonly kinds: Readonly<Record<string, ZodMiniType>>;
  /** The kind that each default glyph stands for. */
  readonly legend: Readonly<Record<string, string>>;
  /** Glyphs to prefer when writing other kinds. */
  readonly spareGlyphs: Readonly<Record<string, string>>;
  /** Kinds that a file draws on maps of their own. */
  readonly layers: readonly string[];
  /** Kinds of which a cell holds at most one, by what to call them. */
  readonly exclusiveKinds: Readonly<Record<string, readonly string[]>>;
  readonly mechanics: Readonly<Record<string, { usedIn(batch: readonly Event[]): boolean }['usedIn']>>;
  /** Checks one thing from a legend, already known to have a `kind` of this game. */
  readThing(thing: Kinded, place: string, read: (inner: unknown, place: string) => Kinded): Thing;
  /** What stops a level from being played, besides its player and its exclusiveKinds. */
  faults(level: Level<Thing>): Fault[];
  /** What is wrong or doubtful in a level that can be played, as far as looking can tell. */
  review(level: Level<Thing>): { problems: Fault[]; warnings: Fault[] };
  /** What is doubtful in it, given a solution. */
  reviewSolution?(puzzle: Puzzle<Event>, moves: readonly Move[]): Fault[];
  parts(level: Level<Thing>): Part[];
  createPuzzle(level: Level<Thing>, spawn?: string): Puzzle<Event>;
  /** The level with a mechanic's effect switched off. There is none for a mechanic that is only a move. */
  createInert(level: Level<Thing>, mechanic: string): Puzzle<Event> | undefined;
  /** A position as `replay --json` prints it, and as things on cells. */
  report(puzzle: Puzzle<Event>, state: State, events: readonly Event[]): object;
  thingsNow(puzzle: Puzzle<Event>, state: State): Grid;
}

export const puzzleOf = (level: Level, spawn?: string) => level.game.createPuzzle(level, spawn);

export const isClassic = (level: Level) => level.details.rules === 'classic';

/** Whose masonry a castle room is built of. Classic rooms have their own, floor 0. */
export const floorOf = (level: Level) => (isClassic(level) ? 0 : (level.details.floor ?? 1));

/** The fields that hold a way to win. */
export const STORED_LINES = ['solution', 'haul', 'secret'] as const;

/** The par that a win of this cost sets. Buried pipes earn one look at the terminal. */
export const parFor = (level: Level, cost: number) => cost + (level.details.hidden ? 1 : 0);
