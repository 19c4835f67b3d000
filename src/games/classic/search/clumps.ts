import { type Maze, WALL } from './maze';

/** For each pattern of obstacles round a cell: how many separate runs they make, a place in each, and the open sides that follow it. */
const RUNS = new Uint8Array(256);
const RUN_PLACES = new Uint8Array(256 * 4);
const SIDES_AFTER = new Uint8Array(256 * 4);
const OPEN_SIDES = new Uint8Array(256);
for (let pattern = 0; pattern < 256; pattern++) {
  const isBlocked = (place: number) => (pattern >> (place & 7)) & 1;
  for (let side = 0; side < 4; side++) {
    if (isBlocked(side * 2)) continue;
    OPEN_SIDES[pattern] |= 1 << side;
    const place = side * 2 + (isBlocked(side * 2 + 2) ? 2 : 1);
    if (isBlocked(place)) RUN_PLACES[pattern * 4 + RUNS[pattern]++] = place & 7;
  }
  for (let run = 0; run < RUNS[pattern]; run++) {
    for (let step = 1; step < 8; step++) {
      const place = (RUN_PLACES[pattern * 4 + run] + step) & 7;
      if (place === RUN_PLACES[pattern * 4 + ((run + 1) % RUNS[pattern])]) break;
      if (place % 2 === 0 && !isBlocked(place)) SIDES_AFTER[pattern * 4 + run] |= 1 << (place / 2);
    }
  }
}

/**
 * Boxes and walls that touch, by a side or a corner, make a clump. A box cuts the floor in two exactly when it touches one
 * clump twice, so what a box would do on any cell can be told from the eight round it, with no walking.
 */
export class Clumps {
  /** How many ways between islands of wall the boxes close. */
  closed = 0;
  /** What the box last tried would add: to the regions of floor, and to the ways closed. */
  cuts = 0;
  closes = 0;
  private readonly walled: Uint8Array;
  private readonly patterns: Uint8Array;
  /** A forest, in which a clump's root is its highest number: an island, if it has one. */
  private readonly parents: Int32Array;
  private readonly roots = new Int32Array(4);
  private boxes: Int32Array = new Int32Array();
  private lifted = WALL;
  /** The box that `parents` leaves out, or -1 if it is out of date. */
  private joinedWithout = -1;

  constructor(private readonly maze: Maze) {
    const { size, ring, islands } = maze;
    this.walled = new Uint8Array(size + islands);
    for (let index = 8; index < ring.length; index++)
      if (ring[index] >= size) this.walled[index >> 3] |= 1 << (index & 7);
    this.patterns = this.walled.slice();
    this.parents = new Int32Array(size + islands);
  }

  place(boxes: Int32Array) {
    this.boxes = boxes;
    this.patterns.set(this.walled);
    for (let index = 0; index < boxes.length; index++) this.toggle(boxes[index]);
    this.lifted = WALL;
    this.joinedWithout = -1;
  }

  /** Takes one box off the floor, or none, and puts back the one taken before. */
  lift(box: number) {
    this.toggle(this.lifted);
    this.toggle(box);
    this.lifted = box;
    // A box that touches only one run holds nothing together.
    const without = RUNS[this.patterns[box]] > 1 && box !== WALL ? box : WALL;
    if (without !== this.joinedWithout) this.join(without);
  }

  /** The sides of a box on `cell` that the player could walk to from one of them, as bits. */
  sidesFrom(cell: number, side: number): number {
    const pattern = this.patterns[cell];
    const runs = RUNS[pattern];
    let sides = OPEN_SIDES[pattern];
    this.cuts = 0;
    this.closes = 0;
    if (runs < 2) return sides;
    const { roots } = this;
    const { ring, size } = this.maze;
    let islands = 0;
    for (let run = 0; run < runs; run++) {
      const root = this.rootOf(ring[cell * 8 + RUN_PLACES[pattern * 4 + run]]);
      roots[run] = root;
      let between = 0;
      let earlier = run - 1;
      for (; earlier >= 0; earlier--) {
        between |= SIDES_AFTER[pattern * 4 + earlier];
        if (roots[earlier] === root) break;
      }
      if (earlier >= 0) {
        sides &= between & (1 << side) ? between : ~between;
        this.cuts++;
      } else if (root >= size && islands++ > 0) this.closes++;
    }
    return sides;
  }

  /** Whether a box on `cell` would have something beside it both ways, without which it cannot be frozen. */
  isTight(cell: number): boolean {
    return (this.patterns[cell] & 0b00010001) !== 0 && (this.patterns[cell] & 0b01000100) !== 0;
  }

  private toggle(box: number) {
    if (box === WALL) return;
    const { patterns } = this;
    const { ring } = this.maze;
    for (let place = 0; place < 8; place++) patterns[ring[box * 8 + place]] ^= 1 << (place ^ 4);
  }

  private join(without: number) {
    const { parents, boxes, patterns, lifted } = this;
    const { ring, size } = this.maze;
    this.joinedWithout = without;
    this.closed = 0;
    for (let island = size; island < parents.length; island++) parents[island] = island;
    for (let index = 0; index < boxes.length; index++) parents[boxes[index]] = boxes[index];
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      if (box === WALL || box === without) continue;
      let root = this.rootOf(box);
      for (let rest = patterns[box]; rest !== 0; rest &= rest - 1) {
        const touched = ring[box * 8 + 31 - Math.clz32(rest & -rest)];
        // Each pair is joined once, but the lifted box is in nobody's pattern.
        if (touched < box && box !== lifted) continue;
        const other = this.rootOf(touched);
        if (other === root) continue;
        if (root >= size && other >= size) this.closed++;
        parents[Math.min(root, other)] = Math.max(root, other);
        root = Math.max(root, other);
      }
    }
  }

  private rootOf(cell: number): number {
    const { parents } = this;
    let root = cell;
    while (parents[root] !== root) root = parents[root];
    return root;
  }
}
