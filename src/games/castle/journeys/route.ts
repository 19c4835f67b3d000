import { InputError, quote } from '../../../formats/input-error';
import { MAX_MOVES } from '../../../formats/limits';
import type { CastleEvent } from '../../../sim/castle/events';
import { CASTLE_LETTERS, type CastlePuzzle } from '../../../sim/castle/puzzle';
import type { RoomArrival } from '../../../sim/castle/things';
import { treasuresFound } from '../../../sim/castle/treasures';
import {
  afterDeparture,
  afterFinding,
  afterPower,
  afterReset,
  arrivalBy,
  type CastleState,
  departureFrom,
  type Entry,
  UNTOUCHED,
} from '../../../sim/castle/visits';
import { isOver, type State } from '../../../sim/puzzle';
import { puzzleOf } from '../../game';
import type { CastleLevel } from '../game';
import type { Castle } from '../links';

export const ORDERS = new Map([
  ['[power]', afterPower],
  ['[reset]', afterReset],
]);

/** A room as a route names it, which is by its id unless that would read as something else. */
export const wordFor = (id: string) =>
  ORDERS.has(`[${id}]`) ? `[#${id}]` : `[${id.replaceAll('[', '(').replaceAll(']', ')')}]`;

export interface Visit {
  readonly room: string;
  readonly level: CastleLevel;
  readonly arrival: RoomArrival;
  readonly puzzle: CastlePuzzle;
  readonly state: State;
  /** The moves that changed something. */
  letters: string;
  readonly events: CastleEvent[];
}

function visitBy(entry: Entry, castle: Castle, standing: CastleState): Visit {
  const level = castle.get(entry.room);
  if (!level) throw new InputError(`there is no room ${quote(entry.room)}`);
  const arrival = arrivalBy(entry, level, standing);
  const puzzle = puzzleOf(level, arrival) as CastlePuzzle;
  return { room: entry.room, level, arrival, puzzle, state: puzzle.start.slice(), letters: '', events: [] };
}

/** Plays move letters, with `[ID]` for going by the map, `[power]` and `[reset]`, from an untouched castle. It starts in `first`, if it does not say. */
export function playRoute(castle: Castle, route: string, first?: string) {
  if (route.length > MAX_MOVES) throw new InputError(`past the limit of ${MAX_MOVES} moves`);
  const visits: Visit[] = [];
  const batches: CastleEvent[][] = [];
  let standing = UNTOUCHED;

  const ids = new Map([...castle.keys()].map((id) => [wordFor(id), id]));

  function begin() {
    if (visits.length === 0 && first !== undefined) visits.push(visitBy({ room: first }, castle, standing));
  }

  function play(letter: string) {
    begin();
    const visit = visits.at(-1);
    const move = CASTLE_LETTERS.indexOf(letter.toLowerCase());
    if (move < 0)
      throw new InputError(
        `move ${batches.length + 1}`,
        `${quote(letter)} is not one of ${[...CASTLE_LETTERS].join(' ')}, or an [ID]`,
      );
    if (!visit) throw new InputError('a route needs an [ID] before its first letter');
    const { puzzle, state } = visit;
    const batch: CastleEvent[] = [];
    batches.push(batch);
    if (!puzzle.step(state, move, batch)) return;
    visit.events.push(...batch);
    visit.letters += CASTLE_LETTERS[move];
    standing = afterFinding(standing, treasuresFound(puzzle.room, state));
    if (!isOver(state)) return;
    const departure = departureFrom(puzzle.room, state);
    standing = afterDeparture(standing, departure);
    if (departure.onward) visits.push(visitBy(departure.onward, castle, standing));
  }

  for (const [word, room] of route.matchAll(/\[([^[\]]*)\]|\S/gu)) {
    const order = ORDERS.get(word);
    if (order) standing = order(standing);
    else if (room === undefined) play(word);
    else visits.push(visitBy({ room: castle.has(room) ? room : (ids.get(word) ?? room) }, castle, standing));
  }
  begin();
  if (visits.length === 0) throw new InputError('a route needs an [ID], to say which room it starts in');
  return { visits, batches, standing };
}
