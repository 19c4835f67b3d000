import type { Point } from '../sim/grid';
import type { Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import type { Stage } from './stage';

/** The members of a union of events that can have this type. */
export type OfType<Event, Type> = Event extends { type: infer Own } ? (Type extends Own ? Event : never) : never;

/** What a hint shows on the board. */
export interface HintMarks<Event> {
  /** The object or prop that matters next. */
  readonly focus?: Point;
  /** The next few moves, as their event batches, to be shown as a ghostly preview. */
  readonly preview?: readonly (readonly Event[])[];
}

/** One level on a stage. It decides no rule, and the sim never waits for it. */
export interface BoardView<Event extends PuzzleEvent = PuzzleEvent> {
  /** Draws a state from nothing, at once: for loading, undo and seeking. */
  show(state: State): void;
  /**
   * Animates one move's events, with their sounds. Whatever was still moving is finished first.
   * `after` is the state they lead to, for overlays such as swing previews; motion comes from the events alone.
   */
  play(events: readonly Event[], after: State): void;
  /** Shows a hint until the next call; none clears it. */
  hint(marks: HintMarks<Event> | undefined): void;
  /** Chooses which buried network is drawn. Only the reactor has any. */
  showLayer?(layer: string): void;
  destroy(): void;
}

export interface Look {
  /** Whose masonry a castle room is built of: 0 for classic rooms, else 1 to 9. */
  readonly floor: number;
  readonly outfit: string;
  /** The optional rooms. Stairs that lead to one are marked with a weight. */
  readonly hardRooms?: readonly string[];
  /** In the editor, draw also what players cannot see: triggers, spawns, secret doors, buried pipes. */
  readonly revealAll?: boolean;
  /** Leaves the player undrawn, for a draft that has none yet. */
  readonly hidePlayer?: boolean;
}

/**
 * Loads the art and builds a view, which adds its own container to `stage.world` and removes it when destroyed.
 * The caller frames the board with `stage.frame` and then calls `show`.
 */
export type ViewFactory = (stage: Stage, puzzle: Puzzle, look: Look) => Promise<BoardView>;
