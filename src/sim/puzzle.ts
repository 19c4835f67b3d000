import type { Point } from './grid';

/**
 * A position. Its length is a multiple of four and fixed for a puzzle, and equal positions have equal bytes.
 * The first four bytes are the player's pose (see `pose.ts`); the rest is the world.
 */
export type State = Uint8Array;

/** An index into `Puzzle.letters`. Every puzzle starts with the four directions. */
export type Move = number;

export type Status = 'playing' | 'won' | 'left' | 'lost';

export interface PuzzleEvent {
  readonly type: string;
}

/** The one interface that undo, saves, replays, hints, proofs and the editor are written against. */
export interface Puzzle<Event extends PuzzleEvent = PuzzleEvent> {
  readonly start: State;
  readonly moves: readonly Move[];
  /** The letter of each move. */
  readonly letters: string;
  /** One more than the highest cell that a pose can name. */
  readonly cellCount: number;
  /** Plays in place, and returns false if nothing changed. Allocates nothing without `events`. */
  step(state: State, move: Move, events?: Event[]): boolean;
  status(state: State): Status;
  /** What par counts: 1 or 0. */
  cost(move: Move): number;
  playerAt(state: State): Point;
  /** Whether a position is a win of the kind that hints, par and proofs aim at. A game may have other wins besides. */
  isGoal(state: State): boolean;
  /** True only when the world can be seen to be unwinnable, wherever the player has walked in it. */
  isHopeless(state: State): boolean;
  /** A rough measure of how far the world is from won. It steers quick searches and proves nothing. */
  estimate(state: State): number;
}

const STATUSES: readonly Status[] = ['playing', 'won', 'left', 'lost'];
const POSE_BYTES = 4;
const STATUS_BYTE = POSE_BYTES;

/** Bytes before this offset mean the same in every puzzle. */
export const HEADER_BYTES = 5;

export const statusOf = (state: State): Status => STATUSES[state[STATUS_BYTE]];

export const isOver = (state: State) => state[STATUS_BYTE] !== 0;

export function setStatus(state: State, status: Status) {
  state[STATUS_BYTE] = STATUSES.indexOf(status);
}

/** Reads a count that is kept in two bytes, enough for one thing on every cell. */
export const countAt = (state: State, offset: number) => state[offset] | (state[offset + 1] << 8);

export function addToCount(state: State, offset: number, more: number) {
  const count = countAt(state, offset) + more;
  state[offset] = count;
  state[offset + 1] = count >> 8;
}

export const blankState = (bytes: number): State => new Uint8Array(Math.ceil(bytes / 4) * 4);

/** A state's bytes four at a time, for quick copying and comparing. */
export const wordsOf = (state: State) => new Int32Array(state.buffer, state.byteOffset, state.length / 4);

export function isSameWorld(a: State, b: State): boolean {
  const [words, others] = [wordsOf(a), wordsOf(b)];
  for (let word = POSE_BYTES / 4; word < words.length; word++) if (words[word] !== others[word]) return false;
  return true;
}

export const isSameState = (a: State, b: State) => a.every((byte, offset) => byte === b[offset]);

/** A win that is not the puzzle's goal, such as one by a secret exit. */
export const isSideWin = (puzzle: Puzzle, state: State) => puzzle.status(state) === 'won' && !puzzle.isGoal(state);

/** Plays moves on a copy of `from`, keeping the events of each. */
export function playOut<Event extends PuzzleEvent>(puzzle: Puzzle<Event>, moves: readonly Move[], from = puzzle.start) {
  const state = from.slice();
  let cost = 0;
  const batches = moves.map((move) => {
    const events: Event[] = [];
    if (puzzle.step(state, move, events)) cost += puzzle.cost(move);
    return events;
  });
  return { state, batches, cost };
}
