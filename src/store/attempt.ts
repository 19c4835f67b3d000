import { pickMoves } from '../formats/moves';
import type { Move, Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import { History } from './history';

const RESTART = '!';

/** A log's turns: a letter for a move, letters in brackets for a walk that undoes as one, `!` for a restart. */
const turnsIn = (log: string): string[] => log.match(/\([a-z]*\)|./g) ?? [];

const lettersOf = (entry: string) => entry.replace(/[()]/g, '');

/** A saved log and its place, as they would be after a restart. */
export function withRestart(log: string, done: number) {
  const kept = turnsIn(log).slice(0, done);
  if (kept.length > 0 && kept.at(-1) !== RESTART) kept.push(RESTART);
  return { log: kept.join(''), done: kept.length };
}

/** One try at a puzzle: its position and its history. */
export class Attempt {
  readonly state: State;
  readonly history: History;

  constructor(readonly puzzle: Puzzle) {
    this.state = puzzle.start.slice();
    this.history = new History(this.state);
  }

  /** Rebuilds a saved attempt, with all it could undo and redo. `onTurn` hears the events of each turn. */
  static resume(puzzle: Puzzle, log: string, done: number, onTurn?: (events: PuzzleEvent[]) => void): Attempt {
    const attempt = new Attempt(puzzle);
    for (const turn of turnsIn(log)) {
      const events: PuzzleEvent[] = [];
      if (turn === RESTART) attempt.restart();
      else attempt.play(pickMoves(puzzle, turn), onTurn && ((batch) => events.push(...batch)));
      onTurn?.(events);
    }
    while (attempt.history.done > done) attempt.history.undo();
    return attempt;
  }

  /** The attempt in which these letters have been played. */
  static after(puzzle: Puzzle, letters: string): Attempt {
    return Attempt.resume(puzzle, letters, letters.length);
  }

  get status() {
    return this.puzzle.status(this.state);
  }

  /** The letters of each turn in effect since the last restart. */
  get turns(): string[] {
    const log = this.history.log(this.history.done);
    return turnsIn(log.slice(log.lastIndexOf(RESTART) + 1)).map(lettersOf);
  }

  /** Turns count from one. The start and a restart have no move. */
  firstMoveOf(turn: number): Move | undefined {
    return pickMoves(this.puzzle, this.history.log(turn, Math.max(0, turn - 1)))[0];
  }

  /** Plays moves as one turn, and returns whether any changed anything. `onStep` hears of each, even a refused one. */
  play(moves: readonly Move[], onStep?: (events: PuzzleEvent[]) => void): boolean {
    const { puzzle, history } = this;
    let letters = '';
    let cost = 0;
    for (const move of moves) {
      const events = onStep && [];
      if (puzzle.step(this.state, move, events)) {
        letters += puzzle.letters[move];
        cost += puzzle.cost(move);
      }
      if (events) onStep(events);
    }
    if (letters === '') return false;
    history.commit(letters.length > 1 ? `(${letters})` : letters, history.cost + cost, history.moves + letters.length);
    return true;
  }

  /** A restart is a turn like any other, so it can be undone. */
  restart(): boolean {
    if (this.history.moves === 0) return false;
    this.state.set(this.puzzle.start);
    this.history.commit(RESTART, 0, 0);
    return true;
  }
}
