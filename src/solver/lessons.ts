import { type Level, type Part, puzzleOf } from '../formats/game';
import type { Fault } from '../formats/input-error';
import { indexAt } from '../sim/grid';
import { type Move, playOut } from '../sim/puzzle';
import type { Budget, Outcome } from './outcome';
import { searchFewest } from './search';
import type { Task } from './task';

/** Looks for a win that never uses a mechanic. `unsolvable` proves the lesson; `solved` is a shortcut. */
export const searchWithout = (level: Level, mechanic: string, budget: Budget): Task<Outcome> =>
  searchFewest(puzzleOf(level), { budget, forbids: level.game.mechanics[mechanic] });

export function mechanicsUsed(level: Level, moves: readonly Move[]): string[] {
  const { batches } = playOut(puzzleOf(level), moves);
  return Object.entries(level.game.mechanics).flatMap(([name, isUsedIn]) => (batches.some(isUsedIn) ? [name] : []));
}

/** Those of `candidates` without which the level is proved to have no solution. */
export function* provedAmong(level: Level, candidates: readonly string[], budget: Budget): Task<string[]> {
  const proved: string[] = [];
  for (const mechanic of candidates) {
    if ((yield* searchWithout(level, mechanic, budget)).result === 'unsolvable') proved.push(mechanic);
  }
  return proved;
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

function* playsNoPart(lesser: Level, fewest: number, lessons: readonly string[], budget: Budget): Task<boolean> {
  const puzzle = puzzleOf(lesser);
  const outcome = yield* searchFewest(puzzle, { budget, mostCost: fewest });
  if (outcome.result !== 'solved' || playOut(puzzle, outcome.moves).cost !== fewest) return false;
  return (yield* provedAmong(lesser, lessons, budget)).length === lessons.length;
}

/** The parts, up to `most`, whose removal is shown to change neither the fewest moves nor the proved lessons. */
export function* idleParts(
  level: Level,
  fewest: number,
  lessons: readonly string[],
  budget: Budget,
  most = Number.POSITIVE_INFINITY,
): Task<Part[]> {
  const idle: Part[] = [];
  for (const part of level.game.parts(level)) {
    if (idle.length < most && (yield* playsNoPart(without(level, part), fewest, lessons, budget))) idle.push(part);
  }
  return idle;
}

export const idleFault = ({ kind, cells }: Part): Fault => ({ at: cells[0], cause: `this ${kind} plays no part` });
