import { makeMoves, pickMoves } from '../../../formats/moves';
import { fingerprint } from '../../../formats/write-level';
import type { CastlePuzzle } from '../../../sim/castle/puzzle';
import type { Room } from '../../../sim/castle/room';
import { activeGroups } from '../../../sim/castle/signals';
import { cargoFor, exitTaken } from '../../../sim/castle/stairs';
import { isRope, type RoomArrival } from '../../../sim/castle/things';
import { treasuresFound, treasureUnder } from '../../../sim/castle/treasures';
import { type Departure, departureFrom } from '../../../sim/castle/visits';
import { isOver, playOut, type State } from '../../../sim/puzzle';
import type { Budget } from '../../../solver/outcome';
import { searchAll } from '../../../solver/search';
import type { Task } from '../../../solver/task';
import { puzzleOf } from '../../game';
import type { CastleLevel } from '../game';

/** Something that can come of a visit, and the fewest moves to it. A way to a treasure need not go on to any stairs. */
export interface Outcome {
  readonly letters: string;
  readonly found: readonly string[];
  readonly departure?: Departure;
}

/** The letters of each outcome of a visit, and whether the search got to the end of its positions. */
export interface Ways {
  readonly letters: readonly string[];
  readonly isComplete: boolean;
}

/** Tells apart positions that differ for the rest of the castle. */
export function outcomeName(room: Room, state: State): string | undefined {
  const treasure = treasureUnder(room, state);
  if (!isOver(state)) return treasure;
  const exit = exitTaken(room, state);
  const dropped = room.crossings.holes.map(({ byte }) => state[byte]);
  return [exit, cargoFor(room, state, exit)?.id, dropped, activeGroups(room, state).filter(isRope), treasure].join(' ');
}

export function outcomeOf(puzzle: CastlePuzzle, letters: string): Outcome {
  const { state } = playOut(puzzle, pickMoves(puzzle, letters));
  const departure = isOver(state) ? departureFrom(puzzle.room, state) : undefined;
  return { letters, found: treasuresFound(puzzle.room, state), departure };
}

/** What can come of each visit, searched for once. A visit is known by how its room plays and how he arrives. */
export class Outcomes {
  /** Positions searched so far. */
  positions = 0;
  private readonly fingerprints = new WeakMap<CastleLevel, string>();

  constructor(
    readonly budget: Budget,
    readonly known = new Map<string, Ways>(),
  ) {}

  *of(level: CastleLevel, arrival: RoomArrival): Task<{ outcomes: Outcome[]; isComplete: boolean }> {
    const puzzle = puzzleOf(level, arrival) as CastlePuzzle;
    if (!this.fingerprints.has(level)) this.fingerprints.set(level, fingerprint(level));
    const key = `${this.fingerprints.get(level)} ${JSON.stringify(arrival)}`;
    const ways = this.known.get(key) ?? (yield* this.search(puzzle));
    this.known.set(key, ways);
    return { outcomes: ways.letters.map((letters) => outcomeOf(puzzle, letters)), isComplete: ways.isComplete };
  }

  private *search(puzzle: CastlePuzzle): Task<Ways> {
    const { ways, isComplete, positions } = yield* searchAll(puzzle, this.budget, (state) =>
      outcomeName(puzzle.room, state),
    );
    this.positions += positions;
    return { letters: ways.map((moves) => makeMoves(puzzle, moves)), isComplete };
  }
}
