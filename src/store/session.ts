import { isThrowaway } from '../formats/save/records';
import { fingerprint, levelData } from '../formats/write-level';
import { puzzleOf } from '../games/game';
import type { Move, Puzzle } from '../sim/puzzle';
import { Attempt } from './attempt';
import { createFeed, type Feed, type Step } from './feed';
import { Helm } from './helm';
import type { LevelContext, SavedAttempt, Visit } from './level-context';
import { type PausedAttempt, pausedAttempt, replaceAttempt, resume, traceAfter } from './paused';
import { isSolved, recordWin } from './progress';
import { read } from './save/records';
import { learn } from './settings';
import type { Store } from './store';

/** A level being played: the attempt, what the board should show of it, and its saving. */
export class Session {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly feed: Feed;
  readonly helm: Helm;
  readonly visit: Visit | undefined;
  /** Whether an update has changed the level so that the attempt paused in it could not be resumed. */
  readonly hasLostPause: boolean;
  private readonly fingerprint: string;
  /** A hash of what had happened by each turn. */
  private readonly traces: number[];
  /** The saved attempt that this one is, or has grown from. */
  private saved: PausedAttempt | undefined;
  private isSaving = false;
  private hasSaved = false;
  private hasWon = false;

  /** The level's records must have been loaded. */
  constructor(
    readonly store: Store,
    readonly context: LevelContext,
  ) {
    this.fingerprint = fingerprint(context.level);
    this.visit = context.beginVisit?.();
    this.puzzle = puzzleOf(context.level, this.visit?.arrival);
    this.saved = this.stored;
    const resumed = this.saved && this.resume(this.saved);
    this.hasLostPause = this.saved !== undefined && !resumed;
    this.attempt = resumed?.attempt ?? new Attempt(this.puzzle);
    this.traces = resumed?.traces ?? [0];
    this.feed = createFeed(this.attempt.state.slice());
    this.helm = new Helm(context.level, this.attempt);
  }

  /** A saved attempt as it plays on this level, if it does. */
  resume(paused: PausedAttempt) {
    return resume(this.puzzle, this.fingerprint, paused);
  }

  /** Plays moves as one turn, and steers whoever makes them. */
  play(moves: readonly Move[]): boolean {
    if (this.attempt.status !== 'playing' || moves.length === 0) return false;
    const { changed, steps } = this.takeTurn(moves);
    this.helm.steer(this.helm.whoMakes(moves[0]));
    if (changed) this.save();
    this.show(steps);
    return changed;
  }

  /** Restarts, then plays each move as a turn of its own, all without a show. */
  playFromStart(moves: readonly Move[]) {
    this.takeRestart();
    this.playOn(moves);
  }

  /** The same, from where he stands. */
  playOn(moves: readonly Move[]) {
    for (const move of moves) this.takeTurn([move]);
    this.helm.followTurn();
    this.jumpIf(true);
  }

  /** The par to show. It is kept back until the level has been solved, so that a first try has no number to miss. */
  get par() {
    const { key, level, isPassing } = this.context;
    const isKnown = this.hasWon || (key !== undefined && isSolved(this.store.getState(), key));
    return isKnown && !isPassing ? level.details.par : undefined;
  }

  get canUndo() {
    return this.attempt.history.done > 0 || this.visit?.canGoBack === true;
  }

  /** With nothing left to undo here, it goes back by the stairs that he came by. */
  undo(turns = 1): boolean {
    if (turns > 0 && this.attempt.history.done === 0 && this.visit?.canGoBack) {
      this.visit.goBack(this.whole);
      return true;
    }
    let undone = 0;
    while (undone < turns && this.attempt.history.undo()) undone++;
    if (undone > 0) this.helm.followUndo();
    return this.jumpIf(undone > 0);
  }

  redo(): boolean {
    const changed = this.jumpIf(this.attempt.history.redo());
    if (changed) this.helm.followTurn();
    if (changed && this.visit?.canGoOn) this.visit.goOn();
    return changed;
  }

  restart(): boolean {
    this.helm.steer('player');
    return this.jumpIf(this.takeRestart());
  }

  /** Notes that the player has used a control. */
  learn(control: string) {
    const { key } = this.context;
    learn(this.store, control, key !== undefined && !isThrowaway(key));
  }

  /** Whether the save now holds some other attempt: from another tab, from an import, or one taken up again; or the visit is outdated. */
  get isOvertaken(): boolean {
    const { stored, saved } = this;
    if (this.isSaving) return false;
    return stored?.at !== saved?.at || stored?.log !== saved?.log || this.visit?.isOutdated(this.attempt) === true;
  }

  /** The attempt as a save would hold it. One that has ended is paused on the step before its stairs. */
  get whole(): SavedAttempt {
    const { history, status } = this.attempt;
    const done = history.done - Number(status === 'left' || status === 'won');
    return { fingerprint: this.fingerprint, trace: this.traces[history.length], log: history.log(), done };
  }

  private get stored() {
    const { key } = this.context;
    return key === undefined ? undefined : pausedAttempt(this.store.getState(), key);
  }

  private takeTurn(moves: readonly Move[]) {
    const { attempt } = this;
    const steps: Step[] = [];
    const changed = attempt.play(moves, (events) => steps.push({ events, after: attempt.state.slice() }));
    if (changed) this.trace(steps);
    return { changed, steps };
  }

  private takeRestart() {
    const changed = this.attempt.restart();
    if (changed) this.trace([]);
    return changed;
  }

  private trace(steps: readonly Step[]) {
    const { done } = this.attempt.history;
    this.traces[done] = steps.reduce((trace, { events }) => traceAfter(trace, events), this.traces[done - 1]);
  }

  private jumpIf(changed: boolean): boolean {
    if (changed) {
      this.save();
      this.show([]);
    }
    return changed;
  }

  private show(steps: readonly Step[]) {
    this.hasWon ||= this.attempt.status === 'won';
    this.feed.setState({ state: steps.at(-1)?.after ?? this.attempt.state.slice(), steps });
  }

  private save() {
    const { store, context, attempt, fingerprint } = this;
    const { key, level, isPassing, isGenerated } = context;
    if (key === undefined) return;
    const { whole } = this;
    const { status } = attempt;
    const isDone = status === 'won' || (status === 'left' && isPassing);
    const paused = isDone ? { fingerprint, log: '', done: 0 } : whole;

    this.isSaving = true;
    if (isGenerated && !read(store.getState(), 'level', key)) store.save.put('level', key, { level: levelData(level) });
    this.visit?.follow(attempt, whole);
    if (status === 'won' && !isPassing) recordWin(store, key, level, attempt, context.isOffDay?.());
    // An attempt that no longer plays here may still on a device that has yet to update.
    if (this.hasLostPause && !this.hasSaved) replaceAttempt(store, key, paused);
    else store.save.put('attempt', key, paused);
    this.saved = this.stored;
    this.hasSaved = true;
    this.isSaving = false;
  }
}
