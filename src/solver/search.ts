import type { Move, Puzzle, State } from '../sim/puzzle';
import { BucketQueue } from './bucket-queue';
import { type Aim, Explorer } from './explorer';
import { KnownLines, type Line } from './known-lines';
import type { Budget, Outcome } from './outcome';
import type { Task } from './task';

export interface Query extends Partial<Aim> {
  readonly from?: State;
  readonly budget: Budget;
}

/** Positions between pauses, in a room of ordinary size. Larger rooms pause sooner. */
const SLICE_BYTES = 1 << 16;
/** A position larger than this takes longer to look at, so it counts for more of the budget. */
const ORDINARY_BYTES = 512;
const UNRANKED = { changes: 0, priority: 0 };

/** What the two orders of search share: their explorer, their budget and how they end. */
class Run {
  readonly explorer: Explorer;
  readonly slice: number;
  private readonly budget: Budget;

  constructor(puzzle: Puzzle, query: Query) {
    const {
      isGoal = (state: State) => puzzle.isGoal(state),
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
  const known = rejoin && new KnownLines(puzzle, explorer, rejoin);
  const free = puzzle.moves.filter((move) => puzzle.cost(move) === 0);
  const paid = puzzle.moves.filter((move) => puzzle.cost(move) > 0);
  explorer.begin(from);
  // A search that starts on a known line settles for it at once.
  let sincePause = known?.best ? slice : 0;

  function reasonToStop(): Outcome | undefined {
    if (known?.best && (run.isSpent || explorer.expanded >= known.settleAt))
      return { result: 'solved', moves: known.best, positions: explorer.expanded };
    return run.isSpent ? run.solvedOr('gave-up') : undefined;
  }

  /** Tries some moves from each position in a range, and gives an outcome if that ends the search. */
  function* expandAll(first: number, end: number, moves: readonly Move[]): Task<Outcome | undefined> {
    for (let node = first; node < end && node < explorer.count; ) {
      if (sincePause >= slice) {
        const outcome = reasonToStop();
        if (outcome) return outcome;
        yield sincePause;
        sincePause = 0;
      }
      const done = explorer.expandRange(node, Math.min(end, node + slice - sincePause), moves);
      if (moves === paid) explorer.expanded += done;
      node += done;
      sincePause += done;
      if (explorer.goal >= 0) return run.solvedOr('unsolvable');
    }
    return undefined;
  }

  // Each layer of equal cost is first grown by the free moves, then gives the next layer by the paid ones.
  for (let layerStart = 0, cost = 0; layerStart < explorer.count; cost++) {
    const byFreeMoves = free.length > 0 && (yield* expandAll(layerStart, Number.POSITIVE_INFINITY, free));
    if (byFreeMoves) return byFreeMoves;
    if (cost >= mostCost) break;
    const layerEnd = explorer.count;
    const byPaidMoves = yield* expandAll(layerStart, layerEnd, paid);
    if (byPaidMoves) return byPaidMoves;
    layerStart = layerEnd;
  }
  return run.solvedOr('unsolvable');
}

/** The shortest way to each kind of position that `nameOf` tells apart. It has them all, unless the budget ran out. */
export function* searchAll(puzzle: Puzzle, budget: Budget, nameOf: (state: State) => string | undefined) {
  const run = new Run(puzzle, { budget, isGoal: () => false, isHopeless: () => false });
  const { explorer, slice } = run;
  const ways = new Map<string, Move[]>();
  const note = (node: number, last?: Move) => {
    const name = nameOf(explorer.state);
    if (name !== undefined && !ways.has(name)) ways.set(name, explorer.movesTo(node).concat(last ?? []));
  };
  explorer.onFound = (node) => note(node);
  explorer.onEnded = note;
  explorer.begin(puzzle.start);
  while (explorer.expanded < explorer.count && !run.isSpent) {
    const done = explorer.expandRange(explorer.expanded, explorer.expanded + slice, puzzle.moves);
    explorer.expanded += done;
    yield done;
  }
  return { ways: [...ways.values()], isComplete: explorer.expanded === explorer.count, positions: explorer.expanded };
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

  while (queue.length > 0 && explorer.goal < 0) {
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
