import { poseOf } from '../sim/pose';
import { type Move, type Puzzle, type State, wordsOf } from '../sim/puzzle';
import type { Explorer } from './explorer';

/** A way to win that is already known. */
export interface Line {
  readonly from: State;
  readonly moves: readonly Move[];
}

/** Having met a known line, look this much further for a shorter way. */
const POSITIONS_AFTER_REJOINING = 30_000;
/** Added to the cost of each move, so that among equal costs the fewer free moves the better. */
const TIE_BREAK = 1e-6;

/** A byte of the world that a move changed, with what it held, and the number of the change to it before this. */
interface Change {
  readonly offset: number;
  readonly was: number;
  readonly earlier: number;
}

/** A line as it was played: the pose before each move, and every change in order. */
interface Recording {
  readonly moves: readonly Move[];
  readonly poses: number[];
  readonly changes: Change[];
}

/** The rest of a line, after `played` of its moves and `changed` of its changes. */
interface Ending {
  readonly record: Recording;
  readonly played: number;
  readonly changed: number;
  readonly cost: number;
}

/** Whether all that the rest of a line will change is as that line found it. What it leaves alone may lie anywhere. */
function fits({ record: { changes }, changed }: Ending, state: State): boolean {
  for (let index = changed; index < changes.length; index++) {
    const { offset, was, earlier } = changes[index];
    if (earlier < changed && state[offset] !== was) return false;
  }
  return true;
}

/**
 * Watches a search for positions from which the rest of a known line wins, and keeps the cheapest way through one. They
 * need not be the line's own, so in a room of several stages a search has only to finish the stage that he is in.
 */
export class KnownLines {
  best: Move[] | undefined;
  /** How many positions are worth expanding before settling for that. */
  settleAt = Number.POSITIVE_INFINITY;
  private bestCost = Number.POSITIVE_INFINITY;
  private readonly endingsByPose = new Map<number, Ending[]>();
  private readonly trial: State;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly explorer: Explorer,
    lines: readonly Line[],
  ) {
    this.trial = puzzle.start.slice();
    for (const line of lines) this.add(line);
    explorer.onFound = (node) => this.consider(node);
  }

  private add({ from, moves }: Line) {
    const record: Recording = { moves, poses: [], changes: [] };
    const [state, before] = [from.slice(), from.slice()];
    const [words, wordsBefore] = [wordsOf(state), wordsOf(before)];
    const latest = new Map<number, number>();
    let cost = this.costOf(moves);
    moves.forEach((move, played) => {
      const pose = poseOf(state);
      const endings = this.endingsByPose.get(pose) ?? [];
      endings.push({ record, played, changed: record.changes.length, cost });
      this.endingsByPose.set(pose, endings);
      record.poses.push(pose);
      cost -= this.costOf([move]);
      this.puzzle.step(state, move);
      // The first word is the pose.
      for (let word = 1; word < words.length; word++) {
        for (let offset = word * 4; words[word] !== wordsBefore[word]; offset++) {
          if (state[offset] === before[offset]) continue;
          record.changes.push({ offset, was: before[offset], earlier: latest.get(offset) ?? -1 });
          latest.set(offset, record.changes.length - 1);
          before[offset] = state[offset];
        }
      }
    });
  }

  private consider(node: number) {
    const { explorer } = this;
    const endings = this.endingsByPose.get(poseOf(explorer.state)) ?? [];
    // The latest is the cheapest.
    for (let index = endings.length - 1; index >= 0; index--) {
      const ending = endings[index];
      if (ending.cost >= this.bestCost || !fits(ending, explorer.state) || !this.wins(ending)) continue;
      const approach = explorer.movesTo(node);
      const cost = this.costOf(approach) + ending.cost;
      if (cost >= this.bestCost) continue;
      this.best = [...approach, ...ending.record.moves.slice(ending.played)];
      this.bestCost = cost;
      const beganOnLine = node === 0;
      this.settleAt = Math.min(this.settleAt, beganOnLine ? 0 : explorer.expanded + POSITIONS_AFTER_REJOINING);
    }
  }

  /** Something that the line leaves alone may still be in its way, or be missed, so it is played to be sure. */
  private wins({ record: { moves, poses }, played }: Ending): boolean {
    const { puzzle, trial } = this;
    trial.set(this.explorer.state);
    for (let index = played; index < moves.length; index++) {
      if (poseOf(trial) !== poses[index]) return false;
      puzzle.step(trial, moves[index]);
    }
    return puzzle.isGoal(trial);
  }

  private costOf(moves: readonly Move[]) {
    return moves.reduce((sum, move) => sum + this.puzzle.cost(move) + TIE_BREAK, 0);
  }
}
