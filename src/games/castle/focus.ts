import { facedCell, hasPiece, isHolding } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { type Point, samePoint, stepsBetween } from '../../sim/grid';
import { playerCell, stanceOf } from '../../sim/pose';
import { isSameWorld, type Move, playOut, type State } from '../../sim/puzzle';
import type { Focus } from '../../solver/focus';
import { isStepOf, playerIn, type Walker, walksFrom } from '../../solver/walks';
import { isOwnStep, movesTo, robotIn, walksTo } from './walking';

/** How many of the way's first positions a walk may rejoin, and how many of its cells may stand in for the focus. */
const NEARBY_MOVES = 16;

/** Where an event shows something other than walking, if it does. `faced` is the cell that he faced before it. */
function placeOf(event: CastleEvent, faced: Point): Point | undefined {
  switch (event.type) {
    case 'moved':
      return isOwnStep(event) || event.what === 'ghost' ? undefined : event.from;
    case 'tower-moved':
      return faced;
    case 'bumped':
    case 'balked':
    case 'shocked':
    case 'swing-blocked':
    case 'plate-released':
    case 'unplugged':
    case 'door-closed':
      return undefined;
    default:
      return 'at' in event ? event.at : undefined;
  }
}

/** Plays moves up to the first that does more than walk, if one does. `positions` begins with `from`. */
function firstDeed(puzzle: RoomPuzzle, from: State, moves: readonly Move[]) {
  const { room } = puzzle;
  const positions = [from];
  for (const [after, move] of moves.entries()) {
    const state = positions[after].slice();
    const faced = room.points[facedCell(room, state)];
    const batch: CastleEvent[] = [];
    puzzle.step(state, move, batch);
    positions.push(state);
    const at = batch.map((event) => placeOf(event, faced)).find(Boolean);
    if (at) return { at, after, positions };
  }
  return { after: moves.length, positions };
}

/** With empty hands he can turn on the spot, so his facing is then no part of where he is. */
const isAsGood = (a: State, b: State) =>
  playerCell(a) === playerCell(b) &&
  (stanceOf(a) === stanceOf(b) || !(isHolding(a) || isHolding(b))) &&
  isSameWorld(a, b);

/**
 * Who must move first, and their moves until the other must. A search mixes the two's walks anyhow, so they are sorted
 * where that ends the same: first the one who does the deed, or failing that the one who makes way for it.
 */
function firstTurn(puzzle: RoomPuzzle, from: State, opening: readonly Move[]) {
  const robot = robotIn(puzzle);
  const player = playerIn(puzzle);
  const walkerOf = (move: Move) => (robot && isStepOf(robot, move) ? robot : player);
  const doer = walkerOf(opening[opening.length - 1]);
  const own = opening.filter((move) => walkerOf(move) === doer);
  const others = opening.filter((move) => walkerOf(move) !== doer);
  const end = playOut(puzzle, opening, from).state;
  const order =
    [own.concat(others), others.concat(own)].find((moves) => isAsGood(playOut(puzzle, moves, from).state, end)) ??
    opening;
  const walker = walkerOf(order[0]);
  const change = order.findIndex((move) => walkerOf(move) !== walker);
  return { walker, moves: change < 0 ? order : order.slice(0, change) };
}

/** Whether the walk that a click on a cell makes ends in a win, or within a walk of one of the `winnable` positions. */
function isSafeToWalk(puzzle: RoomPuzzle, walker: Walker, from: State, at: Point, winnable: readonly State[]): boolean {
  const here = walker.at(from);
  if (here && stepsBetween(here, at) === 1 && hasPiece(from, puzzle.room.cellAt(at))) return true;
  const { state } = playOut(puzzle, movesTo(puzzle, from, at, walker) ?? [], from);
  if (puzzle.isGoal(state)) return true;
  for (const back of walksFrom(puzzle, state, walksTo(at), walker)) {
    if (winnable.some((known) => isAsGood(known, back.state))) return true;
  }
  return false;
}

/**
 * The first thing that a way to win does more than walk past. Ghosts, plates and arcs can make the path there matter. If
 * the shortest walk might lose, or the other must move first, it is instead the farthest cell on the way's own path that
 * is safe to walk to.
 */
export function roomFocus(puzzle: RoomPuzzle, from: State, way: readonly Move[]): Focus {
  const { after } = firstDeed(puzzle, from, way);
  const { walker, moves } = firstTurn(puzzle, from, way.slice(0, after + 1));
  const { at, positions } = firstDeed(puzzle, from, moves);
  const who = puzzle.room.hasRobot ? walker.who : undefined;
  const nearby = (at ? positions.slice(0, -1) : positions).slice(0, NEARBY_MOVES + 1);
  const known = [...nearby, ...positions.slice(-2)];
  const isSafe = (cell: Point) => isSafeToWalk(puzzle, walker, from, cell, known);
  if (at && isSafe(at)) return { at, after, who };

  const here = walker.at(from) ?? puzzle.playerAt(from);
  const stop = nearby
    .map((position) => walker.at(position) ?? here)
    .findLast((cell) => !samePoint(cell, here) && !hasPiece(from, puzzle.room.cellAt(cell)) && isSafe(cell));
  return stop
    ? { at: stop, after, who, words: 'a walk to the marked cell' }
    : { at: here, after, who, words: `just how ${who === 'robot' ? 'it' : 'he'} steps from here` };
}
