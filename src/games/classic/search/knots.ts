import FlatQueue from 'flatqueue';
import { addCells, holdsCell, PositionTable, wordsFor } from './cell-set';
import { Hauls } from './hauls';
import { BOX, type Layout, PLAYERS } from './layout';
import { cellOf, WALL } from './maze';
import { Pruning } from './pruning';
import type { Side } from './side';

/** Larger knots and longer searches find more deadlocks, but not enough to pay for themselves. */
const MOST_BOXES = 8;
const MOST_POSITIONS = 60;
/** A waiting position is its boxes, and then the player. */
const STRIDE = MOST_BOXES + 1;
/** Verdicts in the table. A number above 0 is that of the last search to pass through. */
const [LOOSE, DEAD] = [-1, -2];
const BYTES_A_PATTERN = 500;

/** Boxes that lose whatever else is on the floor, if the player is within `reach`. */
interface Pattern {
  readonly boxes: Int32Array;
  readonly reach: Int32Array;
}

/**
 * Learns deadlocks. A knot is the few boxes round some floor that the player cannot reach. If a small search shows that
 * they cannot be undone even with every other box gone, then those that matter are kept as a pattern.
 */
export class Knots {
  /** How many positions have been looked at, and how many patterns learnt. */
  work = 0;
  learnt = 0;
  private readonly hauls: Hauls;
  private readonly pruning: Pruning;
  private verdicts: PositionTable;
  /** By the cell of their first box. */
  private readonly patterns: Pattern[][];
  private readonly knot = new Int32Array(MOST_BOXES);
  private readonly boxes = new Int32Array(MOST_BOXES);
  private readonly queue = new FlatQueue<number>();
  private readonly waiting = new Int32Array(STRIDE * (MOST_POSITIONS + 1) * (MOST_BOXES * 4 + 1));
  private waitingEnd = 0;
  private searches = 0;
  private readonly gathered: Int32Array;
  private gatherings = 0;
  private readonly pending: Int32Array;
  private readonly depths: Uint8Array;

  constructor(private readonly side: Side) {
    const { maze, isLive, isTarget, liveSides } = side;
    this.hauls = new Hauls(maze, false, liveSides);
    this.pruning = new Pruning(maze, this.hauls.layout, isTarget, isLive, false);
    this.verdicts = new PositionTable(maze);
    this.patterns = Array.from({ length: maze.size }, () => []);
    this.gathered = new Int32Array(maze.size);
    this.pending = new Int32Array(maze.size);
    this.depths = new Uint8Array(maze.size);
  }

  bytesAfter(more: number) {
    return this.verdicts.bytesAfter(more) + this.learnt * BYTES_A_PATTERN;
  }

  /** Frees the verdicts on single knots, which take far more memory and can be found again. */
  keepOnlyPatterns() {
    this.verdicts = new PositionTable(this.side.maze);
  }

  /** Whether the boxes, which `layout` has placed, hold a pattern that has been learnt. */
  matches({ regions }: Layout, placed: Int32Array, player: number): boolean {
    for (let index = 0; index < placed.length; index++) {
      const patterns = this.patterns[placed[index]];
      for (let each = 0; each < patterns.length; each++) {
        const { boxes, reach } = patterns[each];
        let found = 1;
        while (found < boxes.length && regions[boxes[found]] === BOX) found++;
        if (found === boxes.length && holdsCell(reach, 0, player)) return true;
      }
    }
    return false;
  }

  /** Whether the box just moved is shown to have tied a knot that cannot be undone. */
  isTied(layout: Layout, moved: number, player: number): boolean {
    const { regions } = layout;
    const { ring, size } = this.side.maze;
    let tried = 0;
    for (let place = moved * 8; place < moved * 8 + 8; place++) {
      const cell = ring[place];
      if (cell >= size || regions[cell] <= PLAYERS || tried & (1 << regions[cell])) continue;
      tried |= 1 << regions[cell];
      if (!this.gather(layout, cell) || !this.isDead(player)) continue;
      this.learn(player);
      return true;
    }
    return false;
  }

  /** Takes as the knot the boxes round a cell's region, and those behind them; unless they are too many. */
  private gather({ regions }: Layout, from: number): boolean {
    const { gathered, pending, depths, knot } = this;
    const { next } = this.side.maze;
    const stamp = ++this.gatherings;
    knot.fill(WALL);
    let count = 0;
    let end = 0;
    pending[end++] = from;
    gathered[from] = stamp;
    depths[from] = 0;
    for (let taken = 0; taken < end; taken++) {
      const cell = pending[taken];
      if (regions[cell] === BOX) {
        if (count === MOST_BOXES) return false;
        knot[count++] = cell;
        if (++depths[cell] === 2) continue;
      }
      for (let side = cell * 4; side < cell * 4 + 4; side++) {
        const to = next[side];
        if (to === WALL || gathered[to] === stamp || regions[to] === PLAYERS) continue;
        gathered[to] = stamp;
        depths[to] = depths[cell];
        pending[end++] = to;
      }
    }
    return true;
  }

  /** Keeps the knot as a pattern, less each box without which it is still dead. */
  private learn(player: number) {
    const { knot } = this;
    const { layout } = this.hauls;
    for (let index = MOST_BOXES - 1; index >= 0; index--) {
      const box = knot[index];
      knot[index] = WALL;
      if (box !== WALL && !this.isDead(player)) knot[index] = box;
    }
    const boxes = knot.filter((box) => box !== WALL);
    layout.place(boxes);
    layout.divide(player);
    const reach = new Int32Array(wordsFor(this.side.maze));
    addCells(reach, 0, layout.cells, layout.ends[PLAYERS]);
    this.patterns[boxes[0]].push({ boxes, reach });
    this.learnt++;
  }

  /** Whether every way to move the knot's boxes fails. A search that runs long says no. */
  private isDead(player: number): boolean {
    const { verdicts, queue, knot, boxes, waiting } = this;
    const { layout } = this.hauls;
    const first = verdicts.slotOf(knot, player);
    if (verdicts.words[first] < 0) return verdicts.words[first] === DEAD;
    const stamp = ++this.searches;
    const visited = [first];
    queue.clear();
    this.waitingEnd = 0;
    boxes.set(knot);
    this.wait(player, 0);
    let isLoose = false;
    while (queue.length > 0 && !isLoose) {
      const at = queue.pop() as number;
      for (let index = 0; index < MOST_BOXES; index++) boxes[index] = waiting[at + index];
      const stands = waiting[at + MOST_BOXES];
      this.work++;
      layout.place(boxes);
      layout.divide(stands);
      const slot = verdicts.slotOf(boxes, layout.firstCell());
      const known = verdicts.words[slot];
      if (known === DEAD || known === stamp) continue;
      const isOpen = at > 0 && layout.regionCount === 1;
      isLoose = known === LOOSE || isOpen || visited.length > MOST_POSITIONS;
      if (isLoose) break;
      verdicts.words[slot] = stamp;
      visited.push(slot);
      isLoose = !this.matches(layout, boxes, stands) && !this.expand(stands);
    }
    // Only the knot itself is known to be loose, under the two names that it has.
    for (const slot of isLoose ? visited.slice(0, 2) : visited) verdicts.words[slot] = isLoose ? LOOSE : DEAD;
    return !isLoose;
  }

  /** Queues what may follow, unless every box is home. Boxes that can be hauled home are simply taken away. */
  private expand(player: number): boolean {
    const { hauls, pruning, boxes } = this;
    const { isTarget, maze } = this.side;
    let count = 0;
    let away = 0;
    let freed = 0;
    hauls.clumps.place(boxes);
    for (let index = 0; index < MOST_BOXES; index++) {
      const box = boxes[index];
      if (box === WALL) continue;
      count++;
      away += 1 - isTarget[box];
      if (hauls.find(box, isTarget) && (!isTarget[box] || hauls.count > 2)) freed |= 1 << index;
    }
    if (away === 0) return false;
    if (freed !== 0) {
      for (let index = 0; index < MOST_BOXES; index++) if (freed & (1 << index)) boxes[index] = WALL;
      this.wait(player, 0);
      return true;
    }
    const corral = pruning.focusOnCorral() ? pruning : undefined;
    const age = this.waitingEnd;
    for (let index = 0; index < MOST_BOXES; index++) {
      const box = boxes[index];
      if (box === WALL || corral?.rulesOut(box)) continue;
      hauls.findSteps(box);
      for (let haul = 0; haul < hauls.count; haul++) {
        boxes[index] = cellOf(hauls.ends[haul]);
        if (pruning.freezes(box, boxes[index])) continue;
        this.wait(maze.next[hauls.ends[haul]], (count * 10 + hauls.regions[haul]) * this.waiting.length + age);
      }
      boxes[index] = box;
    }
    return true;
  }

  private wait(player: number, priority: number) {
    const { waiting, waitingEnd, boxes } = this;
    for (let index = 0; index < MOST_BOXES; index++) waiting[waitingEnd + index] = boxes[index];
    waiting[waitingEnd + MOST_BOXES] = player;
    this.queue.push(waitingEnd, priority);
    this.waitingEnd += STRIDE;
  }
}
