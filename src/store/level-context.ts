import type { RecordOf } from '../formats/save/records';
import type { Arrival, Level } from '../games/game';
import type { Attempt } from './attempt';

export type SavedAttempt = Omit<RecordOf<'attempt'>, 'at'>;

/** Something to do that is not a move, with a press for each way of doing it. */
export interface Directions {
  readonly text: string;
  readonly actions: readonly { readonly label: string; run(): void }[];
}

/** What a journey needs: what `aim` does from the start of this visit, or else something elsewhere. */
export type Guidance = { readonly aim: string } | Directions;

/** A stay in a level that is joined to others by stairs. Each session has its own. */
export interface Visit {
  readonly arrival: Arrival;
  /** Whether undo can go back by the stairs that he came by, and whether redo can go on by those he left by. */
  readonly canGoBack: boolean;
  readonly canGoOn: boolean;
  /** Whether the stairs that he has taken lead on with no card. */
  readonly leadsStraightOn: boolean;
  /** The address that those stairs name, if any. */
  readonly onwardAddress: string | undefined;
  /** Hears of every change to the attempt, with all its moves as a save would hold them. */
  follow(attempt: Attempt, saved: SavedAttempt): void;
  /** Whether undo has brought back something that is gone for good, so that the session must be made anew. */
  isOutdated(attempt: Attempt): boolean;
  goBack(saved: SavedAttempt): void;
  goOn(): void;
  /** Whether hints here are about a treasure. Otherwise there is no guidance. */
  readonly isGuided: boolean;
  guidance(signal: AbortSignal): Promise<Guidance> | undefined;
}

/** A level to play, and where it belongs. */
export interface LevelContext {
  readonly level: Level;
  /** What the page's `data-level` says. */
  readonly id: string;
  /** Its name in the save, which is also its address. A level without one, from a link or a playtest, leaves no trace. */
  readonly key?: string;
  /** Its address, where that is not its key. */
  readonly address?: string;
  /** Whether there is nothing to solve, or the level does not start as built. Then a win earns nothing. */
  readonly isPassing?: boolean;
  /** The name in the save of the level as built, for one that may be entered otherwise. */
  readonly builtKey?: string;
  /** Whether it was made to order, and so must be stored once begun: a later generator might make another. */
  readonly isGenerated?: boolean;
  /** For a level that belongs to one day: whether a win now would be on another. */
  readonly isOffDay?: () => boolean;
  /** A line above its title. */
  readonly caption?: string;
  /** The address of the list it is in, and of its neighbours there. */
  readonly home: string;
  readonly previous?: string;
  readonly next?: string;
  readonly homeName?: string;
  /** In an author's playtest, the address of his draft. */
  readonly draftAddress?: string;
  /** For levels that are joined by stairs. */
  readonly beginVisit?: () => Visit;
}
