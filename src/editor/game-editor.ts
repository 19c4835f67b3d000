import type { Fault } from '../formats/input-error';
import type { Level } from '../games/game';
import type { Palette } from '../games/tweaks';
import type { Point } from '../sim/grid';
import type { Puzzle, State } from '../sim/puzzle';
import type { DraftRoom } from './draft-room';
import type { Field, LooseThing } from './field';
import type { Joinery } from './joinery';

export interface Brush {
  readonly name: string;
  readonly thing: LooseThing;
  /** Its picture, if not the sprite named as its kind. */
  readonly icon?: string;
  /** Which things are its own, where an earlier brush has the same kind. */
  owns?(thing: LooseThing): boolean;
}

export interface Review {
  readonly problems: readonly Fault[];
  readonly warnings: readonly Fault[];
  /** The verdict on a level that is not meant to be won. */
  readonly nothingToSolve?: string;
}

/** All that the editor needs to know of a game. */
export interface GameEditor {
  /** What a new draft begins as. */
  readonly starter: Record<string, unknown>;
  readonly brushes: readonly Brush[];
  /** The picture of a kind, in the game's art. */
  pictureOf(kind: string, level: Level): { readonly sheet: string; readonly name: string };
  readonly fields: Readonly<Partial<Record<string, readonly Field[]>>>;
  /** The form for a level's details. */
  readonly levelFields: readonly Field[];
  /** Kinds that a level has only one of: painting another moves it. */
  readonly unique: readonly string[];
  /** Kinds by which a level is left. Like the unique ones, they are moved out of the way when its map shrinks. */
  readonly exits?: readonly string[];
  /** Things that share a value of `key` are linked, and those of the `targets` kinds are on the receiving end. */
  readonly links?: { readonly key: string; readonly targets: readonly string[] };
  /** Whether two kinds cannot share a cell, beyond being exclusiveKinds in the game itself. */
  clash?(first: string, second: string): boolean;
  /** What to tell its author of a playable level, if not what its game says of one that stands alone. */
  review?(level: Level, isAmongTied: boolean): Review;
  /** For a game whose rooms lead into each other. */
  readonly joinery?: Joinery;
  /** What a brush puts down here, where that depends on the surroundings or on the draft's rooms. */
  fit?(level: Level, at: Point, thing: LooseThing, rooms: readonly DraftRoom[]): LooseThing[];
  /** For what depends on the order of a map's cells: writes that down before they are moved, and afterwards drops it if it can. */
  readonly order?: { note(level: Level): Level; tidy(level: Level): Level };
  /** What the solver may suggest. */
  readonly palette: Palette;
  /** Lets time pass with nobody acting. */
  advance?(puzzle: Puzzle, state: State): void;
  /** A format that its players prefer to JSON: a level's text in it, or why that would not read back the same. */
  readonly ownFile?: { readonly extension: string; write(level: Level): { text: string } | { because: string } };
}
