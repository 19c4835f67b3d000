import { isSameState, type Move, type Puzzle, type State } from '../sim/puzzle';
import { BucketQueue } from './bucket-queue';
import { type Aim, Explorer } from './explorer';
import type { Budget, Outcome } from './outcome';
import type { Task } from './task';

export interface Query extends Partial<Aim> {
  readonly from?: State;
  readonly budget: Budget;
}

/** A way to win that is already known. */
export interface Line {
  readonly from: State;
  readonly moves: readonly Move[];
}

/** Positions between pauses, in a room of ordinary size. Larger rooms pause sooner. */
const SLICE_BYTES = 1 << 16;
/** A position larger than this takes longer to look at, so it counts for more of the budget. */
const ORDINARY_BYTES = 512;
/** Having met a known line, look this much further for a shorter way. */
const SECOND_THOUGHTS = 30_000;
const UNRANKED = { changes: 0, priority: 0 };

/** What the two orders of search share: their explorer, their budget and how they end. */
class Run {
  readonly explorer: Explorer;
  readonly slice: number;
  private readonly budget: Budget;

  constructor(puzzle: Puzzle, query: Query) {
    const {
      isGoal = (state: State) => puzzle.status(state) === 'won' && !puzzle.leftInSecret(state),
      isHopeless = (state: State) => puzzle.isHopeless(state),
      forbids,
    } = query;
    this.explorer = new Explorer(puzzle, { isGoal, isHopeless, forbids });
    this.slice = Math.ceil(SLICE_BYTES / puzzle.start.length);
    this.budget = {
      ...query.budget,
      positions: query.budget.positions * Math.min(1, ORDINARY_BYTES / puzzle.start.length),
    };
  }

  get isSpent() {
    return this.explorer.isOverBudget(this.budget, this.slice);
  }

  solvedOr(otherwise: 'unsolvable' | 'gave-up'): Outcome {
    const { goal, expanded: positions } = this.explorer;
    return goal < 0
      ? { result: otherwise, positions }
      : { result: 'solved', moves: this.explorer.movesTo(goal), positions };
  }
}

/** Watches for positions on known lines, and keeps the cheapest way to win through one. */
function watchLines(puzzle: Puzzle, explorer: Explorer, lines: readonly Line[], from: State, budget: Budget) {
  const share = { ...budget, bytes: budget.bytes / 2 };
  // Among equal costs, the fewer free moves the better.
  const costOf = (moves: readonly Move[]) => moves.reduce((sum, move) => sum + puzzle.cost(move) + 1e-6, 0);
  const endings = new Map<number, { line: Line; played: number }>();
  let knownWorlds = 0;
  function note(line: Line, played: number, state: State) {
    const world = explorer.worldOf(state);
    knownWorlds = Math.max(knownWorlds, world + 1);
    const key = explorer.keyOf(world, state);
    const rival = endings.get(key);
    if (!rival || line.moves.length - played < rival.line.moves.length - rival.played)
      endings.set(key, { line, played });
  }
  for (const line of lines) {
    const state = line.from.slice();
    line.moves.forEach((move, played) => {
      // A long line in a large room would fill the tables. Past its share, only the position asked about is noted.
      if (!explorer.isOverBudget(share, 1) || isSameState(state, from)) note(line, played, state);
      puzzle.step(state, move);
    });
  }
  const best = { moves: undefined as Move[] | undefined, settleAt: Number.POSITIVE_INFINITY };
  explorer.onFound = (node, world) => {
    const ending = world < knownWorlds && endings.get(explorer.keyOf(world, explorer.state));
    if (!ending) return;
    const moves = [...explorer.movesTo(node), ...ending.line.moves.slice(ending.played)];
    if (!best.moves || costOf(moves) < costOf(best.moves)) best.moves = moves;
    best.settleAt = Math.min(best.settleAt, node === 0 ? 0 : explorer.expanded + SECOND_THOUGHTS);
  };
  return best;
}

/**
 * Breadth first, so the answer has the least cost. With `mostCost`, `unsolvable` means "not within that cost".
 * With `rejoin`, it may settle for a way back onto one of those lines.
 */
export function* searchFewest(
  puzzle: Puzzle,
  query: Query & { mostCost?: number; rejoin?: readonly Line[] },
): Task<Outcome> {
  const { from = puzzle.start, mostCost = Number.POSITIVE_INFINITY, rejoin } = query;
  const run = new Run(puzzle, query);
  const { explorer, slice } = run;
  const rejoined = rejoin && watchLines(puzzle, explorer, rejoin, from, query.budget);
  const free = puzzle.moves.filter((move) => puzzle.cost(move) === 0);
  const paid = puzzle.moves.filter((move) => puzzle.cost(move) > 0);
  explorer.begin(from);

  // Each layer of equal cost is first grown by the free moves, then gives the next layer by the paid ones.
  let sinceRest = rejoined?.moves ? slice : 0;
  for (let first = 0, cost = 0; first < explorer.count; cost++) {
    for (const moves of free.length > 0 ? [free, paid] : [paid]) {
      if (moves === paid && cost >= mostCost) return run.solvedOr('unsolvable');
      const end = moves === paid ? explorer.count : Number.POSITIVE_INFINITY;
      for (let node = first; node < end && node < explorer.count; ) {
        if (sinceRest >= slice) {
          if (rejoined?.moves && (run.isSpent || explorer.expanded >= rejoined.settleAt)) {
            return { result: 'solved', moves: rejoined.moves, positions: explorer.expanded };
          }
          if (run.isSpent) return run.solvedOr('gave-up');
          yield sinceRest;
          sinceRest = 0;
        }
        const done = explorer.expandRange(node, Math.min(end, node + slice - sinceRest), moves);
        if (moves === paid) explorer.expanded += done;
        node += done;
        sinceRest += done;
        if (explorer.goal >= 0) return run.solvedOr('unsolvable');
      }
      if (moves === paid) first = end;
    }
  }
  return run.solvedOr('unsolvable');
}

/**
 * Best first, by the puzzle's estimate, for any answer soon. Only changes to the world are queued and ranked:
 * all that can be reached by walking from one is tried at once.
 */
export function* searchQuickly(puzzle: Puzzle, query: Query): Task<Outcome> {
  const run = new Run(puzzle, query);
  const { explorer, slice } = run;
  const queue = new BucketQueue();
  const walks: number[] = [];
  const ranks: { changes: number; priority: number }[] = [];
  let current = -1;
  explorer.onFound = (node, world) => {
    if (world === current) {
      walks.push(node);
      return;
    }
    const changes = current < 0 ? 0 : ranks[current].changes + 1;
    while (ranks.length <= world) ranks.push(UNRANKED);
    if (ranks[world] === UNRANKED) ranks[world] = { changes, priority: changes + 2 * puzzle.estimate(explorer.state) };
    queue.push(node, ranks[world].priority);
  };
  explorer.begin(query.from ?? puzzle.start);

  while (queue.size > 0 && explorer.goal < 0) {
    walks.length = 0;
    walks.push(queue.pop());
    current = explorer.worldAt(walks[0]);
    for (let index = 0; index < walks.length && explorer.goal < 0; index++) {
      explorer.expand(walks[index], puzzle.moves);
      if (++explorer.expanded % slice !== 0) continue;
      if (run.isSpent) return run.solvedOr('gave-up');
      yield slice;
    }
  }
  return run.solvedOr('unsolvable');
}
