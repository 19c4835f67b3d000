const BITS = 16;

/** Counts how often a move has been queued in a category, so that a search does not try one idea in every setting. */
export class Habits {
  /** Moves that share a hash share a count, which only changes their order. */
  private readonly counts = new Int32Array(1 << BITS);

  /** Counts it once more. The toll grows by one each time that the count doubles. */
  tollFor(category: number, move: number): number {
    return 32 - Math.clz32(this.counts[Math.imul(category * 31337 + move, 0x9e3779b1) >>> (32 - BITS)]++);
  }
}
