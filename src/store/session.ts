import { type Level, puzzleOf } from '../formats/game';
import { fingerprint } from '../formats/write-level';
import type { Move, Puzzle } from '../sim/puzzle';
import { Attempt, withRestart } from './attempt';
import { createFeed, type Feed, type Step } from './feed';
import { recordWin } from './progress';
import { read, write } from './save';
import { learn } from './settings';

/** A level to play, and where it belongs. */
export interface Venue {
  readonly level: Level;
  /** What the page's `data-level` says. */
  readonly id: string;
  /** Its name in the save. A level without one, from a link or a playtest, leaves no trace. */
  readonly key?: string;
  /** A line above its title. */
  readonly caption?: string;
  /** The address of the list it is in, and of what follows it there. */
  readonly home: string;
  readonly next?: string;
}

const BLANK = { print: '', log: '', done: 0 };

/** A level being played: the attempt, what the board should show of it, and its saving. */
export class Session {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly feed: Feed;
  /** Where the attempt began, unless at `player`. Such an attempt earns nothing. */
  readonly spawn: string | undefined;
  private readonly print: string;
  private savedAt: number | undefined;

  constructor(readonly venue: Venue) {
    const { level, key } = venue;
    this.print = fingerprint(level);
    const stored = key === undefined ? undefined : read('attempt', key);
    this.savedAt = stored?.at;
    this.spawn = stored?.spawn;
    this.puzzle = puzzleOf(level, this.spawn);
    // If an update has changed the level, its moves mean nothing now.
    this.attempt =
      stored?.print === this.print ? Attempt.resume(this.puzzle, stored.log, stored.done) : new Attempt(this.puzzle);
    this.feed = createFeed(this.attempt.state.slice());
  }

  /** Plays moves as one turn. */
  play(moves: readonly Move[]): boolean {
    const { attempt } = this;
    const steps: Step[] = [];
    if (attempt.status !== 'playing' || moves.length === 0) return false;
    const changed = attempt.play(moves, (events) => steps.push({ events, after: attempt.state.slice() }));
    if (changed) this.save();
    this.show(steps);
    return changed;
  }

  /** Restarts, then plays each move as a turn of its own, all without a show. */
  playFromStart(moves: readonly Move[]) {
    this.attempt.restart();
    for (const move of moves) this.attempt.play([move]);
    this.jumpIf(true);
  }

  undo(turns = 1): boolean {
    let undone = 0;
    while (undone < turns && this.attempt.history.undo()) undone++;
    return this.jumpIf(undone > 0);
  }

  redo(): boolean {
    return this.jumpIf(this.attempt.history.redo());
  }

  restart(): boolean {
    return this.jumpIf(this.attempt.restart());
  }

  /** Notes that the player has used a control. */
  learn(control: string) {
    learn(control, this.venue.key !== undefined);
  }

  private jumpIf(changed: boolean): boolean {
    if (changed) {
      this.save();
      this.show([]);
    }
    return changed;
  }

  private show(steps: readonly Step[]) {
    this.feed.setState({ state: steps.at(-1)?.after ?? this.attempt.state.slice(), steps });
  }

  private save() {
    const { venue, attempt, print, spawn } = this;
    if (venue.key === undefined) return;
    const { history, status } = attempt;
    // Stairs up pause the attempt on the step before them.
    const done = history.done - Number(status === 'left');
    write('attempt', venue.key, status === 'won' ? BLANK : { print, spawn, log: history.log(), done });
    this.savedAt = read('attempt', venue.key)?.at;
    if (status === 'won' && spawn === undefined) recordWin(venue.key, venue.level, attempt);
  }

  /** Whether another tab has played on in this level. */
  get isOvertaken(): boolean {
    const { key } = this.venue;
    return key !== undefined && read('attempt', key)?.at !== this.savedAt;
  }
}

/** Makes the next visit to a level begin from the start, at `spawn` if given. Undo can still reach a paused attempt. */
export function startAfresh(key: string, spawn?: string) {
  const paused = read('attempt', key);
  const isKept = paused && paused.done > 0 && paused.spawn === spawn;
  write('attempt', key, isKept ? { ...paused, ...withRestart(paused.log, paused.done) } : { ...BLANK, spawn });
}
