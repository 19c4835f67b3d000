import { hasPiece, isHolding } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { DIRECTIONS, type Point, samePoint, stepsBetween } from '../../sim/grid';
import { playerCell, stanceOf } from '../../sim/pose';
import { isSameWorld, type Move, type PuzzleEvent, playOut, type State } from '../../sim/puzzle';
import type { Focus } from '../../solver/focus';
import { walksFrom, walkTowards } from '../../solver/walks';

/** How many of the way's first positions a walk may rejoin, and how many of its cells may stand in for the focus. */
const NEARBY_MOVES = 16;

/** A step of a walk pushes nothing, and presses a plate or takes stairs only on the cell that was asked for. */
function isHarmless(event: CastleEvent, target: Point): boolean {
  if (event.type === 'plate-pressed' || event.type === 'level-transition') return samePoint(event.at, target);
  if (event.type === 'moved') return event.why !== 'push';
  return ['turned', 'found', 'plate-released', 'door-opened', 'door-closed'].includes(event.type);
}

export const walksTo = (target: Point) => (_: State, events: PuzzleEvent[]) =>
  events.every((event) => isHarmless(event as CastleEvent, target));

/** Where an event shows him doing something other than walking, if it does. */
function placeOf(event: CastleEvent): Point | undefined {
  switch (event.type) {
    case 'moved':
      return event.what === 'player' || event.what === 'ghost' ? undefined : event.from;
    case 'bumped':
    case 'swing-blocked':
    case 'plate-released':
    case 'door-closed':
      return undefined;
    default:
      return 'at' in event ? event.at : undefined;
  }
}

/** With empty hands he can turn on the spot, so his facing is then no part of where he is. */
const isAsGood = (a: State, b: State) =>
  playerCell(a) === playerCell(b) &&
  (stanceOf(a) === stanceOf(b) || !(isHolding(a) || isHolding(b))) &&
  isSameWorld(a, b);

/** Whether the walk that a click on a cell makes ends in a win, or within a walk of one of the `winnable` positions. */
function isSafeToWalk(puzzle: RoomPuzzle, from: State, at: Point, winnable: readonly State[]): boolean {
  const { room } = puzzle;
  const isNext = stepsBetween(puzzle.playerAt(from), at) === 1;
  if (isNext && hasPiece(from, room.cellAt(at))) return true;
  const walk = isNext
    ? DIRECTIONS.filter((direction) => room.next[playerCell(from) * 4 + direction] === room.cellAt(at))
    : walkTowards(puzzle, from, at, walksTo(at));
  const { state } = playOut(puzzle, walk ?? [], from);
  if (puzzle.isGoal(state)) return true;
  for (const back of walksFrom(puzzle, state, walksTo(at))) {
    if (winnable.some((known) => isAsGood(known, back.state))) return true;
  }
  return false;
}

/**
 * The first thing that a way to win does more than walk past. Ghosts and plates can make the path there matter, and if
 * the shortest walk might lose, it is instead the farthest cell on the way's own path that is safe to walk to.
 */
export function roomFocus(puzzle: RoomPuzzle, from: State, way: readonly Move[]): Focus {
  const state = from.slice();
  const winnable = [from];
  let at: Point | undefined;
  let after = 0;
  for (; after < way.length; after++) {
    const batch: CastleEvent[] = [];
    puzzle.step(state, way[after], batch);
    at = batch.map(placeOf).find(Boolean);
    if (at) break;
    if (after < NEARBY_MOVES) winnable.push(state.slice());
  }
  at ??= puzzle.playerAt(state);
  const known = [...winnable, playOut(puzzle, way.slice(0, after), from).state, state];
  if (isSafeToWalk(puzzle, from, at, known)) return { at, after };

  const here = puzzle.playerAt(from);
  const stop = winnable
    .map((position) => puzzle.playerAt(position))
    .findLast(
      (cell) =>
        !samePoint(cell, here) && !hasPiece(from, puzzle.room.cellAt(cell)) && isSafeToWalk(puzzle, from, cell, known),
    );
  return stop
    ? { at: stop, after, words: 'a walk to the marked cell' }
    : { at: here, after, words: 'just how he steps from here' };
}
