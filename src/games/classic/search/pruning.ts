import { BOX, type Layout, PLAYERS } from './layout';
import { type Maze, WALL } from './maze';

/** A dense block of boxes would otherwise take exponential time to judge. */
const DEEPEST_FREEZE = 8;

/** Ways to rule out pushes that lose no solution. */
export class Pruning {
  /** The boxes round the corral hold `stamp` here. */
  private readonly fence: Int32Array;
  private stamp = 0;
  private readonly inside: Int32Array;
  /** The regions that are known to be in no corral hold the first stamp of this position here. */
  private readonly open: Int32Array;
  private firstStamp = 0;
  private isOpen = false;
  private readonly pending: Uint16Array;
  private pendingCount = 0;
  private readonly pinned: Uint8Array;
  private frozenOffGoal = 0;
  private needsWork = false;

  constructor(
    private readonly maze: Maze,
    private readonly layout: Layout,
    private readonly isGoal: Uint8Array,
    private readonly isLive: Uint8Array,
    private readonly fillsEveryGoal: boolean,
  ) {
    this.fence = new Int32Array(maze.size);
    this.inside = new Int32Array(maze.size);
    this.open = new Int32Array(maze.size);
    this.pending = new Uint16Array(maze.size);
    this.pinned = new Uint8Array(maze.size);
  }

  /** Whether pushing a box from one cell to the next leaves some box off a goal and unable ever to move. */
  freezes(from: number, to: number): boolean {
    const { regions } = this.layout;
    const region = regions[to];
    regions[from] = PLAYERS;
    regions[to] = BOX;
    this.frozenOffGoal = 0;
    const isDeadlock = this.isFrozen(to, 0) && this.frozenOffGoal > 0;
    regions[from] = BOX;
    regions[to] = region;
    return isDeadlock;
  }

  /** Boxes already being asked about count as walls: they cannot be the first to move. */
  private isFrozen(box: number, depth: number): boolean {
    const before = this.frozenOffGoal;
    this.pinned[box] = 1;
    const isFrozen = depth < DEEPEST_FREEZE && this.isHeld(box, 0, depth) && this.isHeld(box, 1, depth);
    this.pinned[box] = 0;
    this.frozenOffGoal = isFrozen ? this.frozenOffGoal + 1 - this.isGoal[box] : before;
    return isFrozen;
  }

  private isHeld(box: number, axis: number, depth: number): boolean {
    const { regions } = this.layout;
    const one = this.maze.next[box * 4 + axis];
    const other = this.maze.next[box * 4 + axis + 2];
    if (one === WALL || other === WALL || this.pinned[one] || this.pinned[other]) return true;
    if (!this.isLive[one] && !this.isLive[other]) return true;
    return (
      (regions[one] === BOX && this.isFrozen(one, depth + 1)) ||
      (regions[other] === BOX && this.isFrozen(other, depth + 1))
    );
  }

  /**
   * Looks for a corral that must be opened, whose fence can only be pushed inwards and only from where the player
   * already is. One of those pushes has to come some time, and loses nothing by coming now, so no other need be tried.
   */
  focusOnCorral(): boolean {
    let best = 0;
    let fewest = Number.POSITIVE_INFINITY;
    const { regionCount } = this.layout;
    this.firstStamp = this.stamp + 1;
    for (let region = PLAYERS + 1; region <= regionCount; region++) {
      const pushes = this.pushesInto(region);
      if (this.isOpen) this.open[region] = this.firstStamp;
      if (pushes >= fewest) continue;
      best = region;
      fewest = pushes;
      if (pushes <= 1) return true;
    }
    // The fence is built again as it first was, without what has since been learnt of the regions inside it.
    this.firstStamp = this.stamp + 1;
    if (best !== 0 && best !== regionCount) this.pushesInto(best);
    return best !== 0;
  }

  /** After `focusOnCorral` succeeds, whether a box need not be tried. */
  rulesOut(box: number): boolean {
    return this.fence[box] !== this.stamp;
  }

  /** Grows a corral from a region until it qualifies, and counts its pushes; infinite if it never does. */
  private pushesInto(region: number): number {
    const { regions } = this.layout;
    const { next } = this.maze;
    this.stamp++;
    this.pendingCount = 0;
    this.needsWork = false;
    this.isOpen = false;
    this.enclose(region);
    let pushes = 0;
    for (let taken = 0; taken < this.pendingCount && !this.isOpen; taken++) {
      const box = this.pending[taken];
      for (let direction = 0; direction < 4; direction++) {
        const to = next[box * 4 + direction];
        const behind = next[box * 4 + (direction ^ 2)];
        if (behind === WALL || !this.isLive[to] || this.fence[to] === this.stamp) continue;
        if (regions[behind] !== PLAYERS) this.takeIn(behind);
        else if (regions[to] === PLAYERS) this.isOpen = true;
        else {
          this.takeIn(to);
          if (regions[to] !== BOX) pushes++;
        }
      }
    }
    return this.needsWork && !this.isOpen ? pushes : Number.POSITIVE_INFINITY;
  }

  private takeIn(cell: number) {
    const region = this.layout.regions[cell];
    if (region !== BOX) return this.enclose(region);
    if (this.fence[cell] === this.stamp) return;
    this.fence[cell] = this.stamp;
    this.pending[this.pendingCount++] = cell;
    if (!this.isGoal[cell]) this.needsWork = true;
  }

  private enclose(region: number) {
    if (this.open[region] === this.firstStamp) this.isOpen = true;
    if (this.isOpen || this.inside[region] === this.stamp) return;
    this.inside[region] = this.stamp;
    const { regions, cells, ends } = this.layout;
    const { next } = this.maze;
    for (let index = ends[region - 1]; index < ends[region]; index++) {
      const cell = cells[index];
      if (this.isGoal[cell] && this.fillsEveryGoal) this.needsWork = true;
      for (let side = cell * 4; side < cell * 4 + 4; side++) if (regions[next[side]] === BOX) this.takeIn(next[side]);
    }
  }
}
