import { Clumps } from './clumps';
import { Layout, PLAYERS } from './layout';
import { cellOf, type Maze, WALL } from './maze';

/**
 * A haul takes one box any distance, round any corners, while the others stay. This lists a box's hauls, shortest first,
 * by pushing or else by pulling.
 */
export class Hauls {
  readonly layout: Layout;
  readonly clumps: Clumps;
  count = 0;
  /** For each haul: how it ends, its steps, the haul that it is one step longer than (or -1), and the regions and closed ways that it leaves. */
  readonly ends: Int32Array;
  readonly lengths: Int32Array;
  readonly before: Int32Array;
  readonly regions: Int32Array;
  readonly closed: Int32Array;
  /** How many regions there would be with the box gone. */
  regionsWithout = 0;
  private box = WALL;
  private readonly sides: Uint8Array;
  private readonly seen: Uint8Array;

  constructor(
    private readonly maze: Maze,
    private readonly backward: boolean,
    private readonly liveSides: Uint8Array = new Uint8Array(maze.size).fill(0b1111, 1),
  ) {
    this.layout = new Layout(maze);
    this.clumps = new Clumps(maze);
    const most = maze.size * 4;
    this.ends = new Int32Array(most);
    this.lengths = new Int32Array(most);
    this.before = new Int32Array(most);
    this.regions = new Int32Array(most);
    this.closed = new Int32Array(most);
    this.sides = new Uint8Array(most);
    this.seen = new Uint8Array(maze.size);
  }

  place(boxes: Int32Array, player: number) {
    this.layout.place(boxes);
    this.layout.divide(player);
    this.clumps.place(boxes);
  }

  /** Lists the hauls of a box. It stops, and says so, at the first that ends on a marked cell. */
  find(box: number, stopAt?: Uint8Array): boolean {
    const { ends, sides } = this;
    this.findSteps(box);
    for (let haul = 0; haul < this.count; haul++) {
      const cell = cellOf(ends[haul]);
      if (stopAt?.[cell]) return true;
      this.spread(cell, sides[haul], haul);
    }
    return false;
  }

  /** Lists only those of one step. */
  findSteps(box: number) {
    const { seen, ends } = this;
    const { regions, regionCount } = this.layout;
    const { next } = this.maze;
    for (let haul = 0; haul < this.count; haul++) seen[cellOf(ends[haul])] = 0;
    seen[this.box] = 0;
    this.box = box;
    this.count = 0;
    let first = 0;
    let canMove = false;
    let others = 0;
    for (let side = 0; side < 4; side++) {
      const region = regions[next[box * 4 + side]];
      if (region === PLAYERS) {
        first |= 1 << side;
        canMove ||= this.stepFrom(box, side) !== WALL;
      } else if (region > PLAYERS) {
        let earlier = 0;
        while (regions[next[box * 4 + earlier]] !== region) earlier++;
        if (earlier === side) others++;
      }
    }
    if (!canMove) return;
    this.regionsWithout = regionCount - others;
    this.clumps.lift(box);
    seen[box] = first;
    this.spread(box, first, -1);
  }

  /** Where the box goes when it is moved from one side, or the wall if it cannot be. */
  private stepFrom(cell: number, side: number): number {
    const { next } = this.maze;
    const { regions } = this.layout;
    const to = next[cell * 4 + (this.backward ? side : side ^ 2)];
    const ahead = this.backward ? next[to * 4 + side] : to;
    return this.liveSides[to] & (1 << side) && (regions[ahead] >= PLAYERS || ahead === this.box) ? to : WALL;
  }

  private spread(cell: number, from: number, before: number) {
    const { seen, clumps } = this;
    for (let side = 0; side < 4; side++) {
      if (!(from & (1 << side))) continue;
      const to = this.stepFrom(cell, side);
      if (to === WALL || seen[to] & (1 << side)) continue;
      const sides = clumps.sidesFrom(to, side);
      const haul = this.count++;
      seen[to] |= sides;
      this.sides[haul] = sides;
      this.ends[haul] = to * 4 + side;
      this.lengths[haul] = before < 0 ? 1 : this.lengths[before] + 1;
      this.before[haul] = before;
      this.regions[haul] = this.regionsWithout + clumps.cuts;
      this.closed[haul] = clumps.closed + clumps.closes;
    }
  }
}
