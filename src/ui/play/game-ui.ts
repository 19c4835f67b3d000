import type { ComponentType } from 'preact';
import type { GameName } from '../../formats/game';
import type { Point } from '../../sim/grid';
import type { Move, PuzzleEvent } from '../../sim/puzzle';
import type { Session } from '../../store/session';
import type { AppState } from '../../store/store';
import type { ShownBoard } from '../board';
import { castleUi } from '../castle/ui';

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

/** What the play screen needs to know of a game: its controls and its words. */
export interface GameUi {
  /** What a win is called. */
  readonly victory: string;
  /** How long a win plays before its card is shown. */
  readonly celebrationMs: number;
  /** Above the board, and below it beside undo and the rest. */
  readonly Status: ComponentType<GameUiProps>;
  readonly Actions: ComponentType<GameUiProps>;
  readonly Panel?: ComponentType<GameUiProps>;
  /** The moves for a tap on a cell. `picked` is a cell tapped just before, and the answer may pick one. */
  tap(session: Session, at: Point, picked: Point | undefined): { moves?: Move[]; picked?: Point; refusal?: string };
  /** What a move did, for a screen reader; and the part of it, if any, that everybody should read. */
  narrate(events: readonly PuzzleEvent[]): string;
  headline(events: readonly PuzzleEvent[]): { text: string; kind?: 'book' | 'alarm' } | undefined;
  describe(session: Session, at: Point): string;
  /** A control that is needed now and has never been used. */
  coach(session: Session, state: AppState): string | undefined;
  moveName(move: Move): string;
}

export const loadGameUi = async (game: GameName): Promise<GameUi> =>
  game === 'castle' ? castleUi : (await import('../reactor/ui')).reactorUi;
