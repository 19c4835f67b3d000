import type { Point } from '../sim/grid';
import type { PuzzleEvent, State } from '../sim/puzzle';

/** The members of a union of events that can have this type. */
export type OfType<Event, Type> = Event extends { type: infer Own } ? (Type extends Own ? Event : never) : never;

/** Which of the two the player's steps go to. */
export type Steered = 'player' | 'robot';

/** What a hint shows on the board. */
export interface HintMarks<Event> {
  /** The object or prop that matters next. */
  readonly focus?: Point;
  /** The next few moves, as their event batches, to be shown as a ghostly preview. */
  readonly preview?: readonly (readonly Event[])[];
}

/**
 * One level on a stage. It decides no rule, and the sim never waits for it. A view adds its own container to
 * `stage.world`, and removes it when destroyed. Whoever makes one frames the board with `stage.frame`, and then calls `show`.
 */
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
  /** Marks whom the directions move, in a level that has two to steer. */
  steer?(who: Steered): void;
  /** Shows a moment of whatever flows and flickers by itself. Only a view that is being filmed needs telling. */
  flow?(seconds: number): void;
  destroy(): void;
}

export interface Look {
  readonly outfit: string;
  /** In the editor, draw also what players cannot see: triggers, spawns, secret doors, buried pipes. */
  readonly revealAll?: boolean;
  /** Leaves the player undrawn, for a draft that has none yet. */
  readonly hidePlayer?: boolean;
}
