/**
 * The cost of a box that can never reach a target. A real cost is less than the number of cells, so while the table of
 * costs has no more entries than this, a total that reaches it needs such a box, and is a deadlock.
 */
export const NEVER = 1 << 28;

/**
 * The cheapest way to give every target its own box, kept up to date as boxes move one at a time.
 * It is the Hungarian method: each target has a price, and a moved box needs only one shortest augmenting path.
 */
export class Matching {
  /** The cell of the box that each target has; -1 for none, and 0 for a stand-in where boxes are fewer. */
  readonly boxes: Int32Array;
  readonly prices: Int32Array;
  private readonly slack: Int32Array;
  private readonly via: Int32Array;
  private readonly settled: Uint8Array;

  /** `costs[cell * count + target]` is the pushes from a cell to a target. */
  constructor(
    readonly costs: Int32Array,
    readonly count: number,
  ) {
    this.boxes = new Int32Array(count);
    this.prices = new Int32Array(count);
    this.slack = new Int32Array(count);
    this.via = new Int32Array(count);
    this.settled = new Uint8Array(count);
  }

  get total(): number {
    let total = 0;
    for (let target = 0; target < this.count; target++) total += this.costs[this.boxes[target] * this.count + target];
    return total;
  }

  /** What the box that a target has adds to the total, beyond the target's price. */
  shareOf(target: number): number {
    return this.costs[this.boxes[target] * this.count + target] - this.prices[target];
  }

  /** The least share that a box could have on `cell`. Put in place of its own, it gives a lower bound on the new total. */
  offerFor(cell: number): number {
    const { costs, count, prices } = this;
    let least = costs[cell * count] - prices[0];
    for (let other = 1; other < count; other++) least = Math.min(least, costs[cell * count + other] - prices[other]);
    return least;
  }

  clear() {
    this.boxes.fill(-1);
    this.prices.fill(0);
  }

  /** Matches one more box. Some target must be without one. */
  add(cell: number) {
    const { costs, count, prices, boxes, slack, via, settled } = this;
    let nearest = 0;
    for (let target = 0; target < count; target++) {
      slack[target] = costs[cell * count + target] - prices[target];
      via[target] = -1;
      settled[target] = 0;
      if (slack[target] < slack[nearest] || (slack[target] === slack[nearest] && boxes[target] < 0)) nearest = target;
    }
    while (boxes[nearest] >= 0) {
      const from = nearest;
      const row = boxes[from] * count;
      const base = slack[from] - costs[row + from] + prices[from];
      settled[from] = 1;
      nearest = -1;
      for (let target = 0; target < count; target++) {
        if (settled[target]) continue;
        const through = base + costs[row + target] - prices[target];
        if (through < slack[target]) {
          slack[target] = through;
          via[target] = from;
        }
        if (nearest < 0 || slack[target] < slack[nearest] || (slack[target] === slack[nearest] && boxes[target] < 0))
          nearest = target;
      }
    }
    for (let target = 0; target < count; target++)
      if (settled[target]) prices[target] += slack[target] - slack[nearest];
    for (let target = nearest; target >= 0; target = via[target])
      boxes[target] = via[target] < 0 ? cell : boxes[via[target]];
  }
}
