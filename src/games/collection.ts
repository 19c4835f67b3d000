import { orInputError } from '../formats/input-error';
import type { Game, Level } from './game';

/** A solution or a saved game, as written below a board. */
export interface MoveList {
  readonly text: string;
  /** Whether the file offers it as a solution, by calling it one or by calling it nothing. */
  readonly isOffered: boolean;
  /** The `name: value` lines just below it, which may say who found it. */
  readonly notes?: readonly string[];
}

/** One level of a collection, as written. It is only read in full when asked for. */
export interface CollectionEntry {
  readonly title?: string;
  readonly author?: string;
  readonly rows: readonly string[];
  moveLists?: MoveList[];
}

/** Many levels in one file, in a game's own format. */
export interface Collection {
  readonly game: Game;
  readonly title?: string;
  readonly author?: string;
  /** What else the file says of itself, line by line: often its terms. */
  readonly remarks?: readonly string[];
  readonly entries: readonly CollectionEntry[];
  /** What the glyphs of its rows mean, as a level file would say it. */
  readonly legend: Readonly<Record<string, unknown>>;
  /** Throws if the entry cannot be played. */
  levelOf(entry: CollectionEntry): Level;
  /** The entry as it is drawn, even if it is unfinished. */
  drawingOf(entry: CollectionEntry): Level;
  /** The same for every entry that draws the same puzzle, in any collection. Throws if it draws none. */
  boardName(entry: CollectionEntry): string;
  /** The collection as a file. Of the wins given for the entry at an index, it adds those that better its own. */
  write(winsAt: (index: number) => readonly string[]): string;
}

/** An entry's level, or why it has none. */
export const tryEntry = ({ levelOf }: Pick<Collection, 'levelOf'>, entry: CollectionEntry) =>
  orInputError(() => levelOf(entry));
