import { createStore } from 'zustand/vanilla';
import type { Level } from '../games/game';

const isSame = (a: Level, b: Level) =>
  a.width === b.width &&
  a.height === b.height &&
  JSON.stringify(a.details) === JSON.stringify(b.details) &&
  a.cells.every(
    (things, index) => things === b.cells[index] || JSON.stringify(things) === JSON.stringify(b.cells[index]),
  );

/** A level being edited. Levels are never changed in place, so its history is simply the levels it has been. */
export class Draft {
  readonly store;
  private readonly past: Level[] = [];
  private future: Level[] = [];
  private lastRun: unknown;
  /** What could be redone before that run began. */
  private futureBefore: Level[] = [];

  constructor(level: Level) {
    this.store = createStore(() => ({ level }));
  }

  get level() {
    return this.store.getState().level;
  }

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  /** Edits in a row with the same `run`, such as one stroke or one typed title, undo as one. */
  edit(level: Level, run?: unknown) {
    if (isSame(level, this.level)) return;
    if (run === undefined || run !== this.lastRun) {
      this.past.push(this.level);
      this.futureBefore = this.future;
    }
    this.future = [];
    this.lastRun = run;
    this.store.setState({ level });
  }

  /** Takes back a run that was not meant, as if it had never begun. */
  abandon(run: unknown) {
    if (run !== this.lastRun) return;
    this.future = this.futureBefore;
    this.travel(this.past, []);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  private travel(from: Level[], to: Level[]) {
    const level = from.pop();
    if (!level) return;
    to.push(this.level);
    this.lastRun = undefined;
    this.store.setState({ level });
  }
}
