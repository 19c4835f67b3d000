import FlatQueue from 'flatqueue';
import type { Task } from '../../../solver/task';
import { PositionTable } from './cell-set';
import { BOX, Layout } from './layout';
import type { Position } from './maze';
import { Pruning } from './pruning';
import type { Stride } from './pushes';
import type { Side } from './side';

/** What a move and a push each add to the cost of a line. */
export interface Prices {
  readonly move: number;
  readonly push: number;
}

export interface Shortcut {
  /** What to put in place of the line's first `skips` strides. */
  readonly strides: Stride[];
  readonly skips: number;
  /** How many of the line's strides the search got past. */
  readonly covered: number;
  /** Whether it left out nothing, so that no line at all is cheaper. */
  readonly isProved: boolean;
}

// The words that are kept for a position. `ON_LINE` is how many strides of the line lead to it, if any do.
const [MOVES, PUSHES, PARENT, DIRECTION, STATE, ON_LINE, WORDS] = [0, 1, 2, 3, 4, 5, 6];
const [WAITING, EXPANDED] = [1, 2];
/** How much of the line one search looks at. */
const HORIZON = 1500;
const SLICE = 200;

/**
 * A cheapest-first search from the start of a winning line, for a cheaper way to some later point of it. It keeps to
 * positions in which at most `spread` boxes stand otherwise than at some point of the line.
 */
export class ShortcutSearch {
  private readonly table: PositionTable;
  private readonly queue = new FlatQueue<number>();
  private readonly layout: Layout;
  private readonly pruning: Pruning;
  private readonly boxes: Int32Array;
  /** The line's positions, and what it has cost at each. */
  private readonly slots: number[] = [];
  private readonly costs = [0];
  /** The points of the line that the present position is near to, with how many boxes it is off by. */
  private readonly near: number[] = [];
  private hasLeftOut = false;
  private best = { slot: 0, skips: 0, gain: 0 };
  private covered = 0;

  constructor(
    private readonly side: Side,
    start: Position,
    private readonly line: readonly Stride[],
    private readonly prices: Prices,
    private readonly spread: number,
  ) {
    const { maze, isTarget, isLive } = side;
    this.table = new PositionTable(maze, WORDS);
    this.layout = new Layout(maze);
    this.pruning = new Pruning(maze, this.layout, isTarget, isLive, false);
    const boxes = start.boxes.slice();
    this.boxes = boxes;
    this.slots.push(this.table.slotOf(boxes, start.player));
    for (const [index, { box, direction, moves }] of line.entries()) {
      this.costs.push(this.costs[index] + moves * prices.move + prices.push);
      if (index >= HORIZON) continue;
      boxes[boxes.indexOf(box)] = maze.next[box * 4 + direction];
      const slot = this.table.slotOf(boxes, box);
      this.table.words[slot + ON_LINE] = index + 1;
      this.slots.push(slot);
    }
  }

  *run(mostWork: number, mostBytes: number): Task<Shortcut> {
    const { queue, table, slots, line, side } = this;
    const [first] = slots;
    // Looking at a position takes a walk over the floor, and another along the line.
    const weight = 1 + (side.maze.size + slots.length) / 400;
    table.words[first + STATE] = WAITING;
    queue.push(first, 0);
    this.best = { slot: first, skips: 0, gain: 0 };
    this.arrive(first, table.words[first + ON_LINE]);
    let count = 0;
    while (queue.length > 0 && (queue.peekValue() as number) < this.costToBeat) {
      const slot = queue.pop() as number;
      if (table.words[slot + STATE] === EXPANDED) continue;
      this.expand(slot);
      if (++count % SLICE !== 0) continue;
      yield Math.ceil(SLICE * weight);
      if (count * weight >= mostWork || table.bytesAfter(SLICE * 4 * this.boxes.length) > mostBytes)
        return { ...this.shortcut(), covered: this.covered, isProved: false };
    }
    yield Math.ceil((count % SLICE) * weight + slots.length / 8);
    return { ...this.shortcut(), covered: line.length, isProved: !this.hasLeftOut };
  }

  private get costToBeat() {
    return this.costs[this.line.length] - this.best.gain;
  }

  private costOf(slot: number) {
    const { words } = this.table;
    return words[slot + MOVES] * this.prices.move + words[slot + PUSHES] * this.prices.push;
  }

  private arrive(slot: number, skips: number) {
    const gain = this.costs[skips] - this.costOf(slot);
    if (gain > this.best.gain) this.best = { slot, skips, gain };
  }

  private expand(slot: number) {
    const { table, layout, boxes, prices } = this;
    const { maze, nearest, liveSides } = this.side;
    const { next } = maze;
    const player = table.read(slot, boxes);
    const [walked, pushed] = [table.words[slot + MOVES], table.words[slot + PUSHES]];
    table.words[slot + STATE] = EXPANDED;
    this.covered = Math.max(this.covered, table.words[slot + ON_LINE]);
    layout.place(boxes);
    const isAnyPushNear = this.findNear();
    const steps = layout.stepsFrom(player);
    let left = 0;
    for (let index = 0; index < boxes.length; index++) left += nearest[boxes[index]];

    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      for (let direction = 0; direction < 4; direction++) {
        const walk = steps[next[box * 4 + (direction ^ 2)]];
        const to = next[box * 4 + direction];
        if (walk < 0 || layout.regions[to] === BOX || !(liveSides[to] & (1 << (direction ^ 2)))) continue;
        const cost = (walked + walk + 1) * prices.move + (pushed + 1) * prices.push;
        const rest = left - nearest[box] + nearest[to];
        const least = cost + rest * (prices.move + prices.push);
        if (least >= this.costToBeat) continue;
        if (!isAnyPushNear && !this.staysNear(box, to)) {
          this.hasLeftOut = true;
          continue;
        }
        if (this.pruning.freezes(box, to)) continue;
        boxes[index] = to;
        const after = table.slotOf(boxes, box);
        boxes[index] = box;
        const { words } = table;
        if (words[after + STATE] !== 0 && this.costOf(after) <= cost) continue;
        words[after + MOVES] = walked + walk + 1;
        words[after + PUSHES] = pushed + 1;
        words[after + PARENT] = slot;
        words[after + DIRECTION] = direction;
        words[after + STATE] = WAITING;
        this.queue.push(after, least);
        this.arrive(after, rest === 0 ? this.line.length : words[after + ON_LINE]);
      }
    }
  }

  /** Lists the points of the line that one push could keep it near to; unless it is so near one that any push would. */
  private findNear(): boolean {
    const { near, slots, line, boxes, table, spread } = this;
    const { regions } = this.layout;
    const { next } = this.side.maze;
    near.length = 0;
    let off = 0;
    for (let index = 0; index < boxes.length; index++) if (!table.hasBox(slots[0], boxes[index])) off++;
    for (let point = 0; off >= spread; point++) {
      if (off <= spread + 1) near.push(slots[point], off);
      if (point + 1 === slots.length) return false;
      const { box, direction } = line[point];
      if (regions[box] === BOX) off++;
      if (regions[next[box * 4 + direction]] === BOX) off--;
    }
    return true;
  }

  private staysNear(box: number, to: number): boolean {
    const { near, table } = this;
    for (let at = 0; at < near.length; at += 2)
      if (near[at + 1] + +table.hasBox(near[at], box) - +table.hasBox(near[at], to) <= this.spread) return true;
    return false;
  }

  private shortcut() {
    const { table, best, slots } = this;
    const { words } = table;
    const strides: Stride[] = [];
    for (let slot = best.slot; slot !== slots[0]; slot = words[slot + PARENT]) {
      const moves = words[slot + MOVES] - words[words[slot + PARENT] + MOVES];
      strides.push({ box: table.read(slot, this.boxes), direction: words[slot + DIRECTION], moves });
    }
    return { strides: strides.reverse(), skips: best.skips };
  }
}
