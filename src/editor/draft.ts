import { createStore } from 'zustand/vanilla';
import type { Level } from '../games/game';
import { limitPassed, withLevels } from './arranging';
import type { DraftRoom } from './draft-room';
import type { Work } from './work';

const isSameData = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

const isSameLevel = (a: Level, b: Level) =>
  a.width === b.width &&
  a.height === b.height &&
  isSameData(a.details, b.details) &&
  a.cells.every((things, index) => isSameData(things, b.cells[index]));

const isSameRoom = (a: DraftRoom, b: DraftRoom) =>
  a.level && b.level ? a.level === b.level || isSameLevel(a.level, b.level) : a.level === b.level && a.data === b.data;

const isSame = (a: Work, b: Work) =>
  isSameData(a.details, b.details) &&
  a.rooms.length === b.rooms.length &&
  a.rooms.every((room, index) => isSameRoom(room, b.rooms[index]));

interface Moment {
  readonly work: Work;
  /** That of the room in hand. */
  readonly index: number;
}

interface Step {
  readonly before: Moment;
  after: Moment;
}

/** A work being edited. It is never changed in place, so its history is simply what it has been. */
export class Draft {
  readonly store;
  /** Hears of a change that was refused, and the limit that it would have passed. */
  onLimit?: (limit: string) => void;
  private readonly past: Step[] = [];
  private future: Step[] = [];
  private lastRun: unknown;
  /** What could be redone before that run began. */
  private futureBefore: Step[] = [];

  constructor(work: Work) {
    this.store = createStore<Moment>(() => ({ work, index: 0 }));
  }

  get work() {
    return this.store.getState().work;
  }

  get index() {
    return this.store.getState().index;
  }

  get room() {
    return this.work.rooms[this.index];
  }

  /** The room in hand, for whatever is shown only when that could be read. */
  get level() {
    return this.room.level as Level;
  }

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  /** Whether nothing has happened since a change of this run. */
  isInRun(run: unknown) {
    return run === this.lastRun;
  }

  turnTo(index: number) {
    if (index === this.index || !this.work.rooms[index]) return;
    this.lastRun = undefined;
    this.store.setState({ index });
  }

  /** Changes the room in hand. */
  edit(level: Level, run?: unknown) {
    this.change(withLevels(this.work, new Map([[this.index, level]])), { run });
  }

  /** Changes in a row with the same `run`, such as one stroke or one typed title, undo as one. */
  change(work: Work, { index = this.index, run }: { index?: number; run?: unknown } = {}) {
    if (isSame(work, this.work)) return this.turnTo(index);
    const limit = limitPassed(work);
    if (limit) return this.onLimit?.(limit);
    const after = { work, index: Math.min(index, work.rooms.length - 1) };
    if (run === undefined || run !== this.lastRun) {
      this.past.push({ before: this.store.getState(), after });
      this.futureBefore = this.future;
    } else this.past[this.past.length - 1].after = after;
    this.future = [];
    this.lastRun = run;
    this.store.setState(after);
  }

  /** Takes back a run that was not meant, as if it had never begun. */
  abandon(run: unknown) {
    if (!this.isInRun(run)) return;
    this.future = this.futureBefore;
    this.travel(this.past, [], 'before');
  }

  /** It goes to the room where the change was made, so that nothing is undone out of sight. */
  undo() {
    this.travel(this.past, this.future, 'before');
  }

  redo() {
    this.travel(this.future, this.past, 'after');
  }

  private travel(from: Step[], to: Step[], side: keyof Step) {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.lastRun = undefined;
    this.store.setState(step[side]);
  }
}
