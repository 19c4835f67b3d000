// How much a room makes people think. Length is a poor guide to that, so no part of the rank counts moves.
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { type Room, WALL } from '../../sim/castle/room';
import { distancesFrom } from '../../sim/grid';
import { isSameWorld, type Move, playOut, type State } from '../../sim/puzzle';
import { Explorer } from '../../solver/explorer';
import { BROWSER_BYTES, type Budget } from '../../solver/outcome';
import { searchFewest } from '../../solver/search';
import type { Task } from '../../solver/task';
import { type Level, puzzleOf } from '../game';
import { type Career, careersIn } from './careers';

export interface Rank {
  /** Times that a piece sets off away from where it is going. */
  readonly detours: number;
  /** Times that a piece is taken up again after work on another: the parts cannot be solved one at a time. */
  readonly returns: number;
  /** Roles that pieces have, beyond one each. */
  readonly reuses: number;
  /** Moves that look like progress and are proved to lose. */
  readonly traps: number;
  /** Those four, weighed and added up. */
  readonly score: number;
}

/** A trick that is done again and again is only thought of once or twice. */
const MOST_REPEATS = 3;
const MOST_TRAPS = 3;
const MOST_TEMPTATIONS = 10;
/** A wrong idea that takes longer than this to fail teaches nothing. */
const TRAP_BUDGET: Budget = { positions: 2000, bytes: BROWSER_BYTES };

const scored = (parts: Omit<Rank, 'score'>): Rank => ({
  ...parts,
  score: 3 * parts.detours + parts.returns + 2 * parts.reuses + parts.traps,
});

export function detoursOf(room: Room, { kind, path, hasArrived }: Career): number {
  // The robot's errands are plain to see, however far they take it.
  if (!hasArrived || kind === 'robot') return 0;
  const distances = distancesFrom(room.next, path.slice(-1), (cell) => room.ground[cell] !== WALL);
  // One cell is a long way for a weight, which cannot be pulled back. For a light thing it is only a change of grip.
  const far = kind === 'heavy' ? 1 : 2;
  let [detours, nearest, isAway] = [0, distances[path[0]], false];
  for (const [step, cell] of path.entries()) {
    if (isAway && distances[cell] < distances[path[step - 1]]) [nearest, isAway] = [distances[cell], false];
    nearest = Math.min(nearest, distances[cell]);
    if (!isAway && distances[cell] >= nearest + far) [detours, isAway] = [detours + 1, true];
  }
  return detours;
}

export function returnsTo({ turns }: Career, careers: readonly Career[]): number {
  const isWorkBetween = (left: number, back: number) =>
    back > left + 1 && careers.some((other) => other.turns.some((turn) => turn > left && turn < back));
  return turns.filter((turn, index) => index > 0 && isWorkBetween(turns[index - 1], turn)).length;
}

/** The rank as far as a win's careers show it. That takes no search, and leaves out only the traps. */
export function rankAtSight(room: Room, careers: readonly Career[]): Rank {
  const total = (count: (career: Career) => number) =>
    careers.reduce((sum, career) => sum + Math.min(MOST_REPEATS, count(career)), 0);
  return scored({
    detours: total((career) => detoursOf(room, career)),
    returns: total((career) => returnsTo(career, careers)),
    reuses: total(({ roles }) => Math.max(0, roles.size - 1)),
    traps: 0,
  });
}

/** What he can do next, after any walk, that seems to bring the room nearer to won. */
function temptationsAt(puzzle: CastlePuzzle, from: State): State[] {
  const explorer = new Explorer(puzzle, { isGoal: () => false, isHopeless: () => false });
  const estimate = puzzle.estimate(from);
  const walks: number[] = [];
  const tempting = new Map<number, State>();
  explorer.onFound = (node, world) => {
    if (world === 0) walks.push(node);
    else if (!tempting.has(world) && puzzle.estimate(explorer.state) < estimate)
      tempting.set(world, explorer.state.slice());
  };
  explorer.begin(from);
  for (const node of walks) explorer.expand(node, puzzle.moves);
  return [...tempting.values()];
}

function* countTraps(puzzle: CastlePuzzle, win: readonly Move[]): Task<number> {
  const state = puzzle.start.slice();
  const stages = [puzzle.start];
  for (const move of win.slice(0, -1)) {
    puzzle.step(state, move);
    if (!isSameWorld(state, stages[stages.length - 1])) stages.push(state.slice());
  }
  const tried: State[] = [];
  let traps = 0;
  for (const stage of stages) {
    for (const from of temptationsAt(puzzle, stage)) {
      if ([...stages, ...tried].some((other) => isSameWorld(other, from))) continue;
      tried.push(from);
      const { result } = yield* searchFewest(puzzle, { from, budget: TRAP_BUDGET });
      if (result === 'unsolvable') traps++;
      if (traps === MOST_TRAPS || tried.length === MOST_TEMPTATIONS) return traps;
    }
  }
  return traps;
}

/** Ranks a castle room by its shortest win. It looks at about 20,000 positions at most. */
export function* rankRoom(level: Level, win: readonly Move[]): Task<Rank> {
  const puzzle = puzzleOf(level) as CastlePuzzle;
  const careers = careersIn(puzzle.room, puzzle.start, playOut(puzzle, win).batches);
  return scored({ ...rankAtSight(puzzle.room, careers), traps: yield* countTraps(puzzle, win) });
}
