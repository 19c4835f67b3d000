import { pickMoves } from '../../formats/moves';
import type { Campaign } from '../../games/campaign';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { type Departure, departureFrom } from '../../sim/castle/visits';
import { isOver } from '../../sim/puzzle';
import { levelKey } from '../campaign';
import { read } from '../save/records';
import type { AppState, Store } from '../store';

/** A way out of a room, in his own moves. */
export interface Exit {
  readonly departure: Departure;
  readonly moves: string;
}

/** Moves still work if each of them does something, and the last takes stairs. */
function tryMoves(puzzle: CastlePuzzle, moves: string): Exit | undefined {
  const state = puzzle.start.slice();
  const works = pickMoves(puzzle, moves).every((move) => puzzle.step(state, move)) && isOver(state);
  return works ? { departure: departureFrom(puzzle.room, state), moves } : undefined;
}

/** His best win on each version of a room. */
export const winsIn = (state: AppState, castle: Campaign, room: string) =>
  Object.values(read(state, 'result', levelKey(castle, room))?.best ?? {});

const outcomeOf = ({ departure }: Exit) => JSON.stringify(departure);

/** The shortest remembered way to each outcome that can be had from the start of this puzzle. A best win is one too. */
export function waysOut(state: AppState, castle: Campaign, room: string, puzzle: CastlePuzzle): Exit[] {
  const ways = read(state, 'exits', levelKey(castle, room))?.ways ?? [];
  const exits = [...winsIn(state, castle, room).map(({ moves }) => moves), ...ways]
    .flatMap((moves) => tryMoves(puzzle, moves) ?? [])
    .sort((a, b) => b.moves.length - a.moves.length);
  return [...new Map(exits.map((exit) => [outcomeOf(exit), exit])).values()].reverse();
}

/** Keeps a way out, unless one as short already leads to the same. */
export function rememberExit(store: Store, castle: Campaign, room: string, puzzle: CastlePuzzle, exit: Exit) {
  const known = waysOut(store.getState(), castle, room, puzzle).find((other) => outcomeOf(other) === outcomeOf(exit));
  if (!known || exit.moves.length < known.moves.length)
    store.save.put('exits', levelKey(castle, room), { ways: [exit.moves] });
}
