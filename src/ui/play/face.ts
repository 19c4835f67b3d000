import type { ComponentType } from 'preact';
import type { GameName } from '../../formats/game';
import type { Point } from '../../sim/grid';
import type { Move, PuzzleEvent } from '../../sim/puzzle';
import type { Session } from '../../store/session';
import type { AppState } from '../../store/store';
import type { Showing } from '../board';
import { castleFace } from '../castle/face';

export interface FaceProps {
  readonly session: Session;
  readonly showing: Showing | undefined;
  /** The cell being looked at, if not the player's own. */
  readonly cursor: Point | undefined;
  /** Whether a tap looks at a cell instead of walking to it. */
  readonly inspecting: boolean;
  setInspecting(on: boolean): void;
  /** Puts a line in the message strip. */
  say(text: string): void;
}

/** What the play screen needs to know of a game: its controls and its words. */
export interface Face {
  /** What a win is called. */
  readonly victory: string;
  /** How long a win plays before its card is shown. */
  readonly celebrationMs: number;
  /** Above the board, and below it beside undo and the rest. */
  readonly Status: ComponentType<FaceProps>;
  readonly Actions: ComponentType<FaceProps>;
  readonly Panel?: ComponentType<FaceProps>;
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

export const faceFor = async (game: GameName): Promise<Face> =>
  game === 'castle' ? castleFace : (await import('../reactor/face')).reactorFace;
