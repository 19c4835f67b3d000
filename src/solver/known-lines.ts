import { isSameState, type Move, type Puzzle, type State } from '../sim/puzzle';
import type { Explorer } from './explorer';
import type { Budget } from './outcome';

/** A way to win that is already known. */
export interface Line {
  readonly from: State;
  readonly moves: readonly Move[];
}

/** Having met a known line, look this much further for a shorter way. */
const POSITIONS_AFTER_REJOINING = 30_000;
/** Added to the cost of each move, so that among equal costs the fewer free moves the better. */
const TIE_BREAK = 1e-6;

/** The rest of a line, after `played` of its moves. */
interface Ending {
  readonly line: Line;
  readonly played: number;
}

const movesLeft = ({ line, played }: Ending) => line.moves.length - played;

/** Watches a search for positions on known lines, and keeps the cheapest way to win through one. */
export class KnownLines {
  best: Move[] | undefined;
  /** How many positions are worth expanding before settling for that. */
  settleAt = Number.POSITIVE_INFINITY;
  private readonly endings = new Map<number, Ending>();
  /** The lines' worlds are numbered first, so a world from here on is on none of them. */
  private worldCount = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly explorer: Explorer,
  ) {
    explorer.onFound = (node, world) => world < this.worldCount && this.consider(node, world);
  }

  /** A long line in a large room would fill the tables, so past half the budget only the position `from` is noted. */
  add(line: Line, from: State, budget: Budget) {
    const share = { ...budget, bytes: budget.bytes / 2 };
    const state = line.from.slice();
    line.moves.forEach((move, played) => {
      if (!this.explorer.isOverBudget(share, 1) || isSameState(state, from)) this.note({ line, played }, state);
      this.puzzle.step(state, move);
    });
  }

  private note(ending: Ending, state: State) {
    const world = this.explorer.worldOf(state);
    const id = this.explorer.positionId(world, state);
    const other = this.endings.get(id);
    this.worldCount = Math.max(this.worldCount, world + 1);
    if (!other || movesLeft(ending) < movesLeft(other)) this.endings.set(id, ending);
  }

  private consider(node: number, world: number) {
    const { explorer } = this;
    const ending = this.endings.get(explorer.positionId(world, explorer.state));
    if (!ending) return;
    const moves = [...explorer.movesTo(node), ...ending.line.moves.slice(ending.played)];
    if (!this.best || this.costOf(moves) < this.costOf(this.best)) this.best = moves;
    const beganOnLine = node === 0;
    this.settleAt = Math.min(this.settleAt, beganOnLine ? 0 : explorer.expanded + POSITIONS_AFTER_REJOINING);
  }

  private costOf(moves: readonly Move[]) {
    return moves.reduce((sum, move) => sum + this.puzzle.cost(move) + TIE_BREAK, 0);
  }
}
