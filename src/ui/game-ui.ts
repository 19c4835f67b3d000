import type { ComponentType } from 'preact';
import type { Level } from '../games/game';
import type { Easel, Stage } from '../presenter/stage';
import type { BoardView, HintMarks, Look } from '../presenter/view';
import type { Point } from '../sim/grid';
import type { Move, Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import type { Win } from '../store/progress';
import type { Result } from '../store/results';
import type { Session } from '../store/session';
import type { AppState } from '../store/store';

export interface ShownBoard {
  readonly stage: Stage;
  readonly view: BoardView;
  /** Draws some other state, such as a forecast, until the feed next moves. */
  glimpse(state: State): void;
  /** Shows a hint, as soon as any walk has caught up with the position that it is about. */
  hint(marks: HintMarks<PuzzleEvent> | undefined): void;
}

export interface GameUiProps {
  readonly session: Session;
  readonly showing: ShownBoard | undefined;
  /** The cell being looked at, if not the player's own. */
  readonly cursor: Point | undefined;
  /** Whether a tap looks at a cell instead of walking to it. */
  readonly inspecting: boolean;
  setInspecting(on: boolean): void;
  /** Puts a line in the message strip. */
  say(text: string): void;
}

/** What a tap on a cell asks for. */
export interface Tapped {
  readonly moves?: Move[];
  readonly picked?: Point;
  readonly refusal?: string;
  /** Whether the other of the two is to be steered. */
  readonly switches?: boolean;
}

export interface MenuProps {
  readonly session: Session;
  onDone(): void;
}

export interface ResultsProps {
  readonly session: Session;
  readonly ui: GameUi;
  readonly levelKey: string;
  onWatch(letters: string): void;
}

/** What the screens need to know of a game: its picture, its controls and its words. */
export interface GameUi {
  createView(stage: Easel, level: Level, puzzle: Puzzle, look: Look, state: AppState): Promise<BoardView>;
  /** Names the music, and the picture that surrounds the board. */
  sceneryOf(level: Level): string;
  /** The music for playing it, where that is not its scenery's. */
  musicOf?(level: Level, state: AppState): string | undefined;
  /** A thumbnail's colour for `floor`, for `piece`, and for any kind that has its own, from the bottom up. */
  readonly inks: Readonly<Record<string, string>>;
  /** The icon for what par counts. */
  readonly scoreIcon: string;
  /** How long a win plays before its card is shown, and how long a replay dwells on a move that counts. */
  readonly celebrationMs: number;
  readonly replayPauseMs?: number;

  /** Above the board; below it, beside undo and the rest; and beside it. */
  readonly Status?: ComponentType<GameUiProps>;
  readonly Actions?: ComponentType<GameUiProps>;
  readonly Panel?: ComponentType<GameUiProps>;
  /** On the board's cells, moving and zooming with them. */
  readonly Overlay?: ComponentType<{ session: Session; picked: Point | undefined }>;
  /** Over the board. */
  readonly Banner?: ComponentType<GameUiProps>;
  /** At the foot of the level's menu; and on the card of a win, beside its score. */
  readonly MenuExtras?: ComponentType<MenuProps>;
  readonly WinFacts?: ComponentType<{ session: Session }>;
  /** Under the player's results, in the menu of a level that he has solved. */
  readonly MoreResults?: ComponentType<ResultsProps & { results: readonly Result[] }>;
  /** A win as text to copy, where it has a form of its own. `what` names that, and `label` its button. */
  winText?(session: Session, win: Win): { text: string; what: string; label: string } | undefined;

  /** The moves for a tap on a cell. `picked` is a cell tapped just before, and the answer may pick one. */
  tap(session: Session, at: Point, picked: Point | undefined): Tapped;

  /** What a win is called, and a side win. */
  readonly victory: string;
  readonly sideVictory?: string;
  /** What to say of a position that is proved lost, where that is less than the whole truth. */
  lostWords?(level: Level): string | undefined;
  /** What a move did, for a screen reader; and the part of it, if any, that everybody should read. */
  narrate(events: readonly PuzzleEvent[], session: Session): string;
  headline?(events: readonly PuzzleEvent[], session: Session): { text: string; kind?: 'book' | 'alarm' } | undefined;
  describe(session: Session, at: Point): string;
  /** A control that is needed now and has never been used. */
  coach?(session: Session, state: AppState): string | undefined;
  /** What is unusual about how the level starts this time. */
  aside?(session: Session, state: AppState): string | undefined;
  /** Stands in for the level's own flavour, where the world has since changed. */
  flavour?(level: Level, state: AppState): string | undefined;
  /** A direction, or else what the move's button says in the position before it. */
  moveName(move: Move, before: State, session: Session): string;
}
