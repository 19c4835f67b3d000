import { parseMoves } from '../formats/moves';
import { type Arrival, type Level, puzzleOf } from '../games/game';
import type { Move, Puzzle, PuzzleEvent } from '../sim/puzzle';
import { Attempt } from './attempt';
import { createFeed, type Feed } from './feed';
import { Helm } from './helm';

/** Moves to be watched. Seeking runs along an attempt's history, so it is as quick as undo. */
export class Replayer {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
  readonly feed: Feed;
  readonly helm: Helm;
  private readonly attempt: Attempt;

  constructor(level: Level, letters: string, arrival?: Arrival) {
    this.puzzle = puzzleOf(level, arrival);
    this.attempt = new Attempt(this.puzzle);
    this.moves = parseMoves(this.puzzle, letters).filter((move) => this.attempt.play([move]));
    this.feed = createFeed(this.puzzle.start);
    this.helm = new Helm(level, this.attempt);
    this.seek(0);
  }

  get position() {
    return this.attempt.history.done;
  }

  get length() {
    return this.moves.length;
  }

  /** Of the moves so far, in what par counts. */
  get cost() {
    return this.attempt.history.cost;
  }

  seek(position: number) {
    const { history, state } = this.attempt;
    while (history.done > position && history.undo());
    while (history.done < position && history.redo());
    this.helm.followTurn();
    this.feed.setState({ state: state.slice(), steps: [] });
  }

  forward() {
    if (this.position === this.length) return;
    const after = this.attempt.state.slice();
    const events: PuzzleEvent[] = [];
    this.puzzle.step(after, this.moves[this.position], events);
    this.attempt.history.redo();
    this.helm.followTurn();
    this.feed.setState({ state: after, steps: [{ events, after }] });
  }
}
