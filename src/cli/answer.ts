import { setTimeout as wait } from 'node:timers/promises';
import { makeMoves, pickMoves } from '../formats/moves';
import { levelData } from '../formats/write-level';
import { type Level, puzzleOf } from '../games/game';
import { loadSolver } from '../games/solvers';
import { firstToTell, type Solver } from '../games/workers';
import { type Puzzle, playOut } from '../sim/puzzle';
import { DESKTOP_BYTES, type Measure } from '../solver/outcome';
import { bytesOfLane, type OwnSearch, SHORTENING, solve } from '../solver/solve';
import { runShown } from './output';

export interface Answer {
  readonly result: 'solved' | 'unsolvable' | 'gave-up' | 'invalid' | 'nothing-to-solve';
  readonly moves?: string;
  readonly reason?: string;
}

export interface Wishes {
  readonly seconds: number;
  readonly fewest: boolean;
  readonly shortenBy?: Measure;
  readonly workers: Solver;
}

/** For a game's own search: the tables of all cores together, less what each process needs besides. That keeps it all under 1 GB. */
const [OWN_BYTES, PROCESS_BYTES] = [560e6, 35e6];
/** Most levels are solved sooner than a worker could start. */
const HEAD_START_MS = 50;

function search(level: Level, puzzle: Puzzle, label: string, wishes: Wishes, ownSearch?: OwnSearch): Promise<Answer> {
  const { seconds, fewest, workers } = wishes;
  const lanes = ownSearch && !fewest ? workers.cores : 1;
  const bytesOf = (lane: number) => bytesOfLane(OWN_BYTES - lanes * PROCESS_BYTES, lane, lanes);

  async function searchHere(signal: AbortSignal): Promise<Answer> {
    const budget = { positions: Number.POSITIVE_INFINITY, bytes: ownSearch ? bytesOf(0) : DESKTOP_BYTES };
    // Unlike hints and par, this counts any win, a side win too.
    const task = solve(puzzle, { budget, fewest, ownSearch, isGoal: (state) => puzzle.status(state) === 'won' });
    const outcome = await runShown(label, task, seconds * 1000, signal);
    if (outcome?.result === 'solved') return { result: 'solved', moves: makeMoves(puzzle, outcome.moves) };
    return { result: outcome?.result ?? 'gave-up' };
  }
  async function searchBeside(lane: number, signal: AbortSignal): Promise<Answer> {
    await wait(HEAD_START_MS, undefined, { signal });
    return workers.ask('anyWin', { level: levelData(level), lane, bytes: bytesOf(lane) }, signal, { core: lane });
  }
  return firstToTell(lanes, (lane, signal) => (lane ? searchBeside(lane, signal) : searchHere(signal)));
}

/** What `solve` says of one level. Shortening starts from the level's own solution, if it has one that wins. */
export async function answer(level: Level, label: string, wishes: Wishes): Promise<Answer> {
  const puzzle = puzzleOf(level);
  const { ownSearch } = await loadSolver(level.game.name);
  const { shortenBy } = wishes;
  if (!shortenBy || !ownSearch) return search(level, puzzle, label, wishes, ownSearch);
  let win = pickMoves(puzzle, level.details.solution ?? '');
  if (!puzzle.isGoal(playOut(puzzle, win).state)) {
    const found = await search(level, puzzle, label, wishes, ownSearch);
    if (found.moves === undefined) return found;
    win = pickMoves(puzzle, found.moves);
  }
  const task = ownSearch.shorten(puzzle, puzzle.start, win, shortenBy, SHORTENING);
  return { result: 'solved', moves: makeMoves(puzzle, (await runShown(label, task, Number.POSITIVE_INFINITY)) ?? win) };
}
