import type { Fault } from '../formats/input-error';
import { pickMoves } from '../formats/moves';
import { indexAt } from '../sim/grid';
import { type Move, type Puzzle, type PuzzleEvent, playOut } from '../sim/puzzle';
import type { Budget, Outcome } from '../solver/outcome';
import { searchFewest } from '../solver/search';
import type { Task } from '../solver/task';
import { type Level, type Part, partsOf, puzzleOf } from './game';

/** Looks for a win that never uses a mechanic. `unsolvable` proves the lesson; `solved` is a shortcut. */
export const searchWithout = (level: Level, mechanic: string, budget: Budget): Task<Outcome> =>
  searchFewest(puzzleOf(level), { budget, forbids: level.game.mechanics[mechanic] });

export const mechanicsIn = ({ game }: Level, batches: readonly (readonly PuzzleEvent[])[]) =>
  Object.entries(game.mechanics).flatMap(([name, isUsedIn]) => (batches.some(isUsedIn) ? [name] : []));

export const mechanicsUsed = (level: Level, moves: readonly Move[]) =>
  mechanicsIn(level, playOut(puzzleOf(level), moves).batches);

/** Those of `candidates` without which the level is proved to have no solution. */
export function* provedAmong(level: Level, candidates: readonly string[], budget: Budget): Task<string[]> {
  const proved: string[] = [];
  for (const mechanic of candidates) {
    if ((yield* searchWithout(level, mechanic, budget)).result === 'unsolvable') proved.push(mechanic);
  }
  return proved;
}

/**
 * Looks for a win with a mechanic made inert that costs just `fewest`, as the level itself does. `unsolvable` proves that
 * its effect matters: without it the level is lost, or its fewest moves change. For a mechanic that is only a move,
 * inert means forbidden, so ask this only once `searchWithout` has proved it.
 */
export function* searchInert(
  level: Level,
  mechanic: string,
  fewest: number | undefined,
  budget: Budget,
): Task<Outcome> {
  const puzzle = level.game.createInert?.(level, mechanic);
  if (!puzzle) return { result: 'unsolvable', positions: 0 };
  const outcome = yield* searchFewest(puzzle, { budget, mostCost: fewest });
  if (outcome.result !== 'solved' || playOut(puzzle, outcome.moves).cost === fewest) return outcome;
  return { result: fewest === undefined ? 'gave-up' : 'unsolvable', positions: outcome.positions };
}

/** Those of `candidates` that the level cannot be won without, and whose effect matters. */
export function* lessonsAmong(
  level: Level,
  candidates: readonly string[],
  fewest: number,
  budget: Budget,
): Task<string[]> {
  const lessons: string[] = [];
  for (const mechanic of yield* provedAmong(level, candidates, budget)) {
    if ((yield* searchInert(level, mechanic, fewest, budget)).result === 'unsolvable') lessons.push(mechanic);
  }
  return lessons;
}

export function without(level: Level, { kind, cells }: Part): Level {
  const cleared = new Set(cells.map((at) => indexAt(level, at)));
  return {
    ...level,
    cells: level.cells.map((things, index) =>
      cleared.has(index) ? things.filter((thing) => thing.kind !== kind) : things,
    ),
  };
}

/** Every part costs a search, and a level without one of its barriers may have no end of positions. */
const MOST_POSITIONS = 1_500_000;
/** Only a level with more positions than this is worth looking for a short cut in, before searching it whole. */
const LARGE = 200_000;
/** A short cut is looked for over this many moves of a win, from every so many, within so many positions. */
const [STRETCH, STRIDE, NEARBY] = [12, 6, 15_000];

/** Whether cutting a corner off these moves wins for less than `cost`. */
function* hasShortCut(puzzle: Puzzle, win: readonly Move[], cost: number, budget: Budget): Task<boolean> {
  const after = (count: number) => playOut(puzzle, win.slice(0, count));
  for (let played = 0; played + STRETCH < win.length; played += STRIDE) {
    const { state: from, cost: spent } = after(played);
    const rejoin = [{ from: after(played + STRETCH).state, moves: win.slice(played + STRETCH) }];
    const outcome = yield* searchFewest(puzzle, { from, rejoin, budget: { ...budget, positions: NEARBY } });
    if (outcome.result === 'solved' && spent + playOut(puzzle, outcome.moves, from).cost < cost) return true;
  }
  return false;
}

/** Whether a level without one of its parts keeps its fewest moves and its lessons. */
export function* playsNoPart(lesser: Level, fewest: number, lessons: readonly string[], budget: Budget): Task<boolean> {
  const puzzle = puzzleOf(lesser);
  const search = (positions: number) =>
    searchFewest(puzzle, { budget: { ...budget, positions: Math.min(positions, budget.positions) }, mostCost: fewest });
  let outcome = yield* search(LARGE);
  if (outcome.result === 'gave-up' && budget.positions > LARGE) {
    if (yield* hasShortCut(puzzle, pickMoves(puzzle, lesser.details.solution ?? ''), fewest, budget)) return false;
    outcome = yield* search(MOST_POSITIONS);
  }
  if (outcome.result !== 'solved' || playOut(puzzle, outcome.moves).cost !== fewest) return false;
  return (yield* provedAmong(lesser, lessons, budget)).length === lessons.length;
}

/** Each part costs a search of the whole level, so trying every one of a crowd would take the square of its size. */
export const MOST_PARTS_TRIED = 64;

/** The parts, up to `most`, whose removal is shown to change neither the fewest moves nor the proved lessons. */
export function* idleParts(
  level: Level,
  fewest: number,
  lessons: readonly string[],
  budget: Budget,
  most = Number.POSITIVE_INFINITY,
): Task<Part[]> {
  const idle: Part[] = [];
  for (const part of partsOf(level).slice(0, MOST_PARTS_TRIED)) {
    if (idle.length < most && (yield* playsNoPart(without(level, part), fewest, lessons, budget))) idle.push(part);
  }
  return idle;
}

export const idleFault = ({ kind, cells }: Part): Fault => ({ at: cells[0], kind, cause: 'plays no part' });
