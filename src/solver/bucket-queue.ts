/** A priority queue for small whole priorities, lowest first, and among equals the newest. */
export class BucketQueue {
  size = 0;
  private readonly buckets: number[][] = [];
  private lowest = 0;

  push(item: number, priority: number) {
    while (this.buckets.length <= priority) this.buckets.push([]);
    this.buckets[priority].push(item);
    if (this.size++ === 0 || priority < this.lowest) this.lowest = priority;
  }

  /** The queue must not be empty. */
  pop(): number {
    while (this.buckets[this.lowest].length === 0) this.lowest++;
    this.size--;
    return this.buckets[this.lowest].pop() as number;
  }
}
