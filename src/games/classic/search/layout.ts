import { type Maze, WALL } from './maze';

/** What `regions` holds for a cell that is not free. Free cells hold their region's number, and the player's is 1. */
export const BOX = -1;
const SOLID = -2;
export const PLAYERS = 1;

/** One arrangement of boxes, with the free floor divided into the regions that they cut it into. */
export class Layout {
  readonly regions: Int16Array;
  regionCount = 0;
  /** The free cells, region by region, and where in that list each region ends. */
  readonly cells: Uint16Array;
  readonly ends: Uint16Array;
  private readonly steps: Int32Array;

  constructor(private readonly maze: Maze) {
    this.regions = new Int16Array(maze.size);
    this.cells = new Uint16Array(maze.size);
    this.ends = new Uint16Array(maze.size + 1);
    this.steps = new Int32Array(maze.size);
  }

  place(boxes: Int32Array) {
    const { regions } = this;
    regions.fill(0);
    for (let index = 0; index < boxes.length; index++) regions[boxes[index]] = BOX;
    regions[WALL] = SOLID;
  }

  divide(player: number) {
    this.regionCount = 0;
    this.flood(player);
    this.floodTheRest();
  }

  /** Places boxes, and gives the first cell of each region that they leave. */
  cellOfEachRegion(boxes: Int32Array): number[] {
    this.place(boxes);
    this.regionCount = 0;
    this.floodTheRest();
    return Array.from(this.ends.subarray(0, this.regionCount), (start) => this.cells[start]);
  }

  /** How far the player must walk to each cell; -1 if he cannot. It leaves the floor undivided. */
  stepsFrom(player: number): Int32Array {
    const { regions, cells, steps } = this;
    const { next } = this.maze;
    steps.fill(-1);
    steps[player] = 0;
    cells[0] = player;
    for (let taken = 0, end = 1; taken < end; taken++) {
      const cell = cells[taken];
      for (let side = cell * 4; side < cell * 4 + 4; side++) {
        const to = next[side];
        if (steps[to] >= 0 || regions[to] < 0) continue;
        steps[to] = steps[cell] + 1;
        cells[end++] = to;
      }
    }
    return steps;
  }

  /** The lowest cell that the player can reach, which stands for them all. */
  firstCell(): number {
    let cell = 1;
    while (this.regions[cell] !== PLAYERS) cell++;
    return cell;
  }

  private floodTheRest() {
    const { regions } = this;
    for (let cell = 1; cell < regions.length; cell++) if (regions[cell] === 0) this.flood(cell);
  }

  private flood(from: number) {
    const { regions, cells } = this;
    const { next } = this.maze;
    let taken = this.ends[this.regionCount];
    const region = ++this.regionCount;
    let end = taken;
    regions[from] = region;
    cells[end++] = from;
    while (taken < end) {
      const sides = cells[taken++] * 4;
      for (let side = sides; side < sides + 4; side++) {
        const to = next[side];
        if (regions[to] !== 0) continue;
        regions[to] = region;
        cells[end++] = to;
      }
    }
    this.ends[region] = end;
  }
}
