import { makeMoves, parseMoves, pickMoves } from '../formats/moves';
import { levelData } from '../formats/write-level';
import type { GameName } from '../sim/game-names';
import { playOut } from '../sim/puzzle';
import { findWay, lastWinnable, thinkOn } from '../solver/hints';
import type { Line } from '../solver/known-lines';
import type { Measure, Outcome } from '../solver/outcome';
import { type OwnSearch, SHORTENING, searchFurther } from '../solver/solve';
import { mapResult, type Task } from '../solver/task';
import { type Arrival, puzzleOf } from './game';
import { openLevel } from './level';
import { loadSolver } from './solvers';
import { suggest, type Wish } from './suggestions';
import { analyse, judgeSolvability } from './verdict';
import { findWayRound } from './way-round';
import type { JourneyQuestion } from './world';

/** A position, as it crosses to the worker. */
export interface Position {
  /** A level file's data. */
  readonly level: unknown;
  readonly arrival?: Arrival;
  /** Letters from the start that do what a journey needs of this visit. Then that is the aim, and not a win. */
  readonly aim?: string;
  /** The letters of each turn played since the start. */
  readonly turns: readonly string[];
  /** Letters that may win from the start: the stored solution, say, or the last hint. */
  readonly known: readonly string[];
}

async function openWithSolver(data: unknown) {
  const level = await openLevel(data);
  return { level, solver: await loadSolver(level.game.name) };
}

async function loadJoiner(game: GameName) {
  const { joiner } = await loadSolver(game);
  if (!joiner) throw new Error(`The ${game} has no journeys.`);
  return joiner;
}

let remembered: { readonly level: string; readonly ownSearch: OwnSearch } | undefined;

/** Questions about the level last asked about share one search, and all that it has learnt. */
function remembering(ownSearch: OwnSearch, data: unknown): OwnSearch {
  const level = JSON.stringify(data);
  if (remembered?.level !== level) remembered = { level, ownSearch: ownSearch.withMemory() };
  return remembered.ownSearch;
}

async function open(position: Position) {
  const { level, solver } = await openWithSolver(position.level);
  const { arrival, aim } = position;
  const puzzle = (aim !== undefined && solver.joiner?.aimAt(level, arrival, aim)) || puzzleOf(level, arrival);
  // A stored solution comes from a file, so it is believed only once it has won.
  const lines = position.known.flatMap((letters): Line[] => {
    const moves = pickMoves(puzzle, letters);
    return puzzle.isGoal(playOut(puzzle, moves).state) ? [{ from: puzzle.start, moves }] : [];
  });
  const turns = position.turns.map((letters) => parseMoves(puzzle, letters));
  const from = playOut(puzzle, turns.flat()).state;
  const ownSearch = solver.ownSearch && remembering(solver.ownSearch, position.level);
  const toWay = (outcome: Outcome) =>
    outcome.result === 'solved'
      ? {
          result: outcome.result,
          moves: makeMoves(puzzle, outcome.moves),
          focus: solver.focus(puzzle, from, outcome.moves),
        }
      : { result: outcome.result, canThinkOn: ownSearch !== undefined };
  return { ownSearch, puzzle, lines, turns, from, toWay };
}

/** What the worker can be asked. Questions and answers are plain data. */
export const JOBS = {
  async way(position: Position) {
    const { ownSearch, puzzle, lines, from, toWay } = await open(position);
    return mapResult(findWay(puzzle, from, lines, ownSearch), toWay);
  },
  async thinkOn({ lane, lanes, ...position }: Position & { lane: number; lanes: number }) {
    const { ownSearch, puzzle, from, toWay } = await open(position);
    return mapResult(thinkOn(puzzle, from, lane, lanes, ownSearch), toWay);
  },
  async retreat(position: Position) {
    const { ownSearch, puzzle, lines, turns } = await open(position);
    return lastWinnable(puzzle, turns, lines, ownSearch);
  },
  async anyWin({ level: data, lane, bytes }: { level: unknown; lane: number; bytes: number }) {
    const { level, solver } = await openWithSolver(data);
    const puzzle = puzzleOf(level);
    const budget = { positions: Number.POSITIVE_INFINITY, bytes };
    return mapResult(searchFurther(puzzle, { ownSearch: solver.ownSearch, budget, lane }), (outcome) => ({
      result: outcome.result,
      moves: outcome.result === 'solved' ? makeMoves(puzzle, outcome.moves) : undefined,
    }));
  },
  async journey({ game, ...question }: JourneyQuestion & { game: GameName }) {
    return (await loadJoiner(game)).advise(question);
  },
  async treasure({ game, pack, treasure }: { game: GameName; pack: string; treasure: string }) {
    return (await loadJoiner(game)).judge(pack, treasure);
  },
  async solvability(data: unknown) {
    const { level, solver } = await openWithSolver(data);
    return judgeSolvability(level, solver);
  },
  async analysis({ level: data, moves }: { level: unknown; moves: string }) {
    const { level, solver } = await openWithSolver(data);
    return analyse(level, parseMoves(puzzleOf(level), moves), solver);
  },
  async shorten({ level: data, moves, by }: { level: unknown; moves: string; by: Measure }) {
    const { level, solver } = await openWithSolver(data);
    if (!solver.ownSearch) throw new Error(`The ${level.game.name} has no way to shorten a solution.`);
    const puzzle = puzzleOf(level);
    const task = solver.ownSearch.shorten(puzzle, puzzle.start, parseMoves(puzzle, moves), by, SHORTENING);
    return mapResult(task, (shorter) => makeMoves(puzzle, shorter));
  },
  async suggestions({ level: data, ...wish }: { level: unknown } & Wish) {
    const { level, solver } = await openWithSolver(data);
    return suggest(level, solver, wish);
  },
  async wayRound({ level, mechanic }: { level: unknown; mechanic: string }) {
    return findWayRound(await openLevel(level), mechanic);
  },
  async generate({ game, seed, kind }: { game: GameName; seed: string; kind: string }) {
    const { generate } = await loadSolver(game);
    if (!generate) throw new Error(`The ${game} makes no levels of its own.`);
    return mapResult(generate(seed, kind), levelData);
  },
};

export type Job = keyof typeof JOBS;
export type Question<Name extends Job> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends Job> =
  Awaited<ReturnType<(typeof JOBS)[Name]>> extends Task<infer Result> ? Result : never;

/** A request with no job cancels the one with its id. */
export type Request = { readonly id: number; readonly job?: Job; readonly question?: unknown };
/** A reply with `positions` only tells of progress. */
export type Reply = {
  readonly id: number;
  readonly positions?: number;
  readonly answer?: unknown;
  readonly error?: string;
};
