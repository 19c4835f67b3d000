import FlatQueue from 'flatqueue';
import type { Task } from '../../../solver/task';
import { Agenda } from './agenda';
import { PositionTable } from './cell-set';
import type { End } from './front';
import { Hauls } from './hauls';
import { cellOf, type Position, type Stance, WALL } from './maze';
import type { Side } from './side';

/**
 * When a box is out of the way, and may be taken off the floor. `far`: on any cell where a box starts, in the half farther
 * from the targets. `near`: on any cell where a box starts that has not been used so, nearest first.
 */
export type Outlets = 'far' | 'near';

/** A position on the way. Boxes that have been taken off are in the wall. */
export interface Unpacked extends Position {
  readonly before?: Unpacked;
  /** Which box has just moved, and the tolls paid so far. */
  readonly moved: number;
  readonly tolls: number;
  readonly left: number;
  readonly isOutlet: Uint8Array;
}

interface Option {
  readonly box: number;
  readonly end: Stance;
  readonly isTakenOff: boolean;
  /** Lower is better. */
  readonly score: number;
}

/** Positions to look at, beyond one for each box, before settling for the best so far. */
const PATIENCE = 600;
const FAR_ENOUGH = 30;
const TOLL = 1e10;

/** Takes the finished position apart, by the opposite kind of move, to find an order in which it can be put together. */
class Unpacking {
  work = 0;
  best: Unpacked;
  private readonly hauls: Hauls;
  private readonly seen: PositionTable;
  private readonly agenda = new Agenda(() => new FlatQueue<number>(), 2);
  private readonly positions: Unpacked[] = [];
  /** Taking off one more box than ever before does not wait for its turn. */
  private eager: number | undefined;

  constructor(
    private readonly side: Side,
    other: Side,
    private readonly outlets: Outlets,
    private readonly roots: readonly Unpacked[],
  ) {
    this.best = roots[0];
    const liveSides = other.liveSides.map((sides, cell) => (roots[0].isOutlet[cell] ? 0b1111 : sides));
    this.hauls = new Hauls(side.maze, other.backward, liveSides);
    this.seen = new PositionTable(side.maze);
  }

  *run(): Task<Unpacked> {
    const { agenda, positions } = this;
    for (const root of this.roots) this.expand(root);
    while (this.best.left > 0 && positions.length < PATIENCE + this.best.boxes.length) {
      if (this.eager === undefined && agenda.size === 0) break;
      if (this.eager === undefined) agenda.rotate();
      const waiting = this.eager ?? agenda.pop();
      this.eager = undefined;
      this.work = 1;
      this.expand(this.after(waiting));
      yield this.work;
    }
    return this.best;
  }

  /** An option as one number, for the agenda. */
  private waiting({ box, end, isTakenOff }: Option, toll: number) {
    const { targets, maze } = this.side;
    return (((this.positions.length - 1) * targets.length + box) * maze.next.length + end) * 4 + 2 * toll + +isTakenOff;
  }

  private after(waiting: number): Unpacked {
    const { targets, maze } = this.side;
    const [isTakenOff, toll, move] = [waiting % 2, Math.floor(waiting / 2) % 2, Math.floor(waiting / 4)];
    const [end, box] = [move % maze.next.length, Math.floor(move / maze.next.length)];
    const [moved, before] = [box % targets.length, this.positions[Math.floor(box / targets.length)]];
    const isOutlet = isTakenOff && this.outlets === 'near' ? before.isOutlet.with(cellOf(end), 0) : before.isOutlet;
    return {
      before,
      moved,
      boxes: before.boxes.with(moved, isTakenOff ? WALL : cellOf(end)),
      player: maze.next[end],
      tolls: before.tolls + toll,
      left: before.left - isTakenOff,
      isOutlet: isOutlet.includes(1) ? isOutlet : this.roots[0].isOutlet,
    };
  }

  private expand(position: Unpacked) {
    const { hauls, seen, side } = this;
    const { boxes, left, tolls } = position;
    hauls.place(boxes, position.player);
    const slot = seen.slotOf(boxes, hauls.layout.firstCell());
    if (seen.words[slot]) return;
    seen.words[slot] = 1;
    this.positions.push(position);
    if (left < this.best.left) this.best = position;
    const placed = boxes.reduce((sum, box) => sum + side.isTarget[box], 0);
    const category = (left * boxes.length + placed) * side.maze.size + hauls.layout.regionCount;
    const options = this.optionsIn(position, placed);
    const least = options.reduce((least, { score }) => Math.min(least, score), Number.POSITIVE_INFINITY);
    for (const option of options) {
      const toll = option.score === least ? 0 : 1;
      const waiting = this.waiting(option, toll);
      if (toll === 0 && option.isTakenOff && left === this.best.left && this.eager === undefined) this.eager = waiting;
      else this.agenda.push(waiting, category, (tolls + toll) * TOLL + option.score);
    }
  }

  /** A box that can be taken off has no other option. The rest should leave the targets and the floor open, and go far. */
  private optionsIn({ boxes, isOutlet }: Unpacked, placed: number): Option[] {
    const { hauls } = this;
    const { nearest, isTarget } = this.side;
    const farness = (cell: number) => (cell === WALL ? 0 : Math.min(nearest[cell], FAR_ENOUGH));
    const spread = boxes.reduce((sum, cell) => sum + farness(cell), 0);
    const options: Option[] = [];
    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box];
      if (from === WALL) continue;
      hauls.find(from);
      this.work += hauls.count * 0.06;
      const { ends, count, regions, closed, lengths } = hauls;
      let out = -1;
      for (let haul = 0; haul < count; haul++) {
        const to = cellOf(ends[haul]);
        if (isOutlet[to] && (out < 0 || nearest[to] > nearest[cellOf(ends[out])])) out = haul;
      }
      if (out >= 0) {
        const far = nearest[cellOf(ends[out])] * (this.outlets === 'near' ? 1 : -1);
        const score = (hauls.regionsWithout - 100) * 1e6 + hauls.clumps.closed * 1e5 + far * 1e3 + lengths[out];
        options.push({ box, end: ends[out], isTakenOff: true, score });
        continue;
      }
      for (let haul = 0; haul < count; haul++) {
        const to = cellOf(ends[haul]);
        const clutter = placed - isTarget[from] + isTarget[to] + regions[haul];
        const score = clutter * 1e6 + closed[haul] * 1e4 - (spread - farness(from) + farness(to));
        options.push({ box, end: ends[haul], isTakenOff: false, score });
      }
    }
    return options;
  }
}

/** The furthest that the targets of one end could be cleared. If that is not all the way, any outlet will do for the rest. */
export function* unpack({ side, boxes }: End, other: End, outlets: Outlets): Task<Unpacked> {
  const { nearest, isTarget, maze } = side;
  const outside = boxes.filter((cell) => !isTarget[cell]);
  const outletsFrom = (least: number) => {
    const isOutlet = new Uint8Array(maze.size);
    for (const cell of outside) isOutlet[cell] = Number(nearest[cell] >= least);
    return isOutlet;
  };
  const isOutlet = outletsFrom(outlets === 'far' ? Math.max(...outside.map((cell) => nearest[cell])) / 2 : 0);
  const whole = { boxes: side.targets, moved: -1, tolls: 0, left: boxes.length, isOutlet };
  const roots = other.players.map((player) => ({ ...whole, player }));
  const first = yield* new Unpacking(side, other.side, outlets, roots).run();
  if (first.left === 0) return first;
  return yield* new Unpacking(side, other.side, 'far', [{ ...first, isOutlet: outletsFrom(0) }]).run();
}
