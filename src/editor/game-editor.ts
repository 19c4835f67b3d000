import type { Fault } from '../formats/input-error';
import type { Level } from '../games/game';
import type { Palette } from '../games/tweaks';
import type { Kinded, Point } from '../sim/grid';
import type { Puzzle, State } from '../sim/puzzle';

/** A thing whose properties are reached by name. */
export type LooseThing = Kinded & { readonly [property: string]: unknown };

export interface Brush {
  readonly name: string;
  readonly thing: LooseThing;
  /** Its picture, if not the sprite named as its kind. */
  readonly icon?: string;
  /** Which things are its own, where an earlier brush has the same kind. */
  owns?(thing: LooseThing): boolean;
}

/** One property in a form. `usual` is what leaving it out means. */
export type Field = { readonly key: string; readonly label: string } & (
  | { readonly type: 'text' | 'prose'; readonly required?: boolean; readonly longest?: number }
  | { readonly type: 'number'; readonly least: number; readonly most: number }
  | { readonly type: 'flag'; readonly usual?: boolean }
  | { readonly type: 'choice'; readonly options: readonly string[]; readonly usual?: string }
  | { readonly type: 'list' | 'contents'; readonly options: readonly string[] }
  | { readonly type: 'record'; readonly fields: readonly Field[] }
);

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
  /** Things that share a value of `key` are linked, and those of the `targets` kinds are on the receiving end. */
  readonly links?: { readonly key: string; readonly targets: readonly string[] };
  /** Whether two kinds cannot share a cell, beyond being exclusiveKinds in the game itself. */
  clash?(first: string, second: string): boolean;
  /** What to tell its author of a playable level, if not what its game says of one that stands alone. */
  review?(level: Level): Review;
  /** What a brush puts down here, where that depends on the surroundings. */
  fit?(level: Level, at: Point, thing: LooseThing): LooseThing[];
  /** For what depends on the order of a map's cells: writes that down before they are moved, and afterwards drops it if it can. */
  readonly order?: { note(level: Level): Level; tidy(level: Level): Level };
  /** What the solver may suggest. */
  readonly palette: Palette;
  /** Lets time pass with nobody acting. */
  advance?(puzzle: Puzzle, state: State): void;
  /** A format that its players prefer to JSON: a level's text in it, or why that would not read back the same. */
  readonly ownFile?: { readonly extension: string; write(level: Level): { text: string } | { because: string } };
}
