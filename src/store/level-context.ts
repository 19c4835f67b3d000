import type { Level } from '../games/game';
import type { Puzzle, State } from '../sim/puzzle';

/** A level to play, and where it belongs. */
export interface LevelContext {
  readonly level: Level;
  /** What the page's `data-level` says. */
  readonly id: string;
  /** Its name in the save, which is also its address. A level without one, from a link or a playtest, leaves no trace. */
  readonly key?: string;
  /** Where the player arrives, unless at the level's own start. Such a visit earns nothing. */
  readonly spawn?: string;
  /** Whether it was made to order, and so must be stored once begun: a later generator might make another. */
  readonly isGenerated?: boolean;
  /** A line above its title. */
  readonly caption?: string;
  /** The address of the list it is in, and of what follows it there. */
  readonly home: string;
  readonly next?: string;
  readonly homeName?: string;
  /** Where levels are joined by stairs, the address that a finished position leads to. */
  readonly stairsTo?: (puzzle: Puzzle, state: State) => string | undefined;
}
