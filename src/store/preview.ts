import { parseMoves } from '../formats/moves';
import type { Point } from '../sim/grid';
import { playerCell } from '../sim/pose';
import { isSameState, isSameWorld, type Move, type Puzzle, type PuzzleEvent, playOut, type State } from '../sim/puzzle';
import { type Focus, previewLength } from '../solver/focus';

/** The part of a way to win that a hint shows at one time. */
export interface Stretch {
  readonly letters: string;
  readonly moves: readonly Move[];
  /** The position before each move, and after the last. */
  readonly positions: readonly State[];
  readonly batches: readonly PuzzleEvent[][];
  readonly focus: Focus;
  /** Whether the way ends with it. */
  readonly isLast: boolean;
}

/** A stretch of which `made` moves have been made. `letters` and `preview` are of those that are left. */
export interface Preview {
  readonly kind: 'preview';
  readonly stretch: Stretch;
  readonly made: number;
  readonly letters: string;
  readonly preview: readonly PuzzleEvent[][];
  readonly focus: Point | undefined;
}

export function stretchOf(puzzle: Puzzle, from: State, way: string, focus: Focus): Stretch {
  const letters = way.slice(0, previewLength(focus));
  const moves = parseMoves(puzzle, letters);
  const positions = [from.slice()];
  const batches = moves.flatMap((move, index) => {
    const { state, batches } = playOut(puzzle, [move], positions[index]);
    positions.push(state);
    return batches;
  });
  return { letters, moves, positions, batches, focus, isLast: letters === way };
}

/** How far along a stretch a position is, if it is on it. It does not matter how the player came there. */
export function previewAt(stretch: Stretch, state: State): Preview | undefined {
  const { positions, letters, batches, focus } = stretch;
  const made = positions.findLastIndex((position) => isSameState(position, state));
  if (made < 0) return undefined;
  const ring = made <= focus.after ? focus.at : undefined;
  return { kind: 'preview', stretch, made, letters: letters.slice(made), preview: batches.slice(made), focus: ring };
}

/** Whether a stretch has the player on the same cell in the same world, however he is facing. */
export const passesBy = ({ positions }: Stretch, state: State) =>
  positions.some((position) => playerCell(position) === playerCell(state) && isSameWorld(position, state));
