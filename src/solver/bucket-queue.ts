/** A priority queue for whole priorities that lie close together, lowest first, and among equals the newest. */
export class BucketQueue {
  length = 0;
  /** Sparse, since the priorities may all be large. */
  private readonly buckets: number[][] = [];
  private lowest = 0;

  push(item: number, priority: number) {
    this.buckets[priority] ??= [];
    this.buckets[priority].push(item);
    if (this.length++ === 0 || priority < this.lowest) this.lowest = priority;
  }

  /** The queue must not be empty. */
  pop(): number {
    while (!this.buckets[this.lowest]?.length) this.lowest++;
    this.length--;
    return this.buckets[this.lowest].pop() as number;
  }
}
