import { BucketQueue } from '../../../solver/bucket-queue';

/**
 * Moves waiting to be tried, sorted into categories that take turns. A position that looks worse overall but is the best
 * of its category, with more room to move, say, still gets its turn; so no one measure of progress can trap the search.
 */
export class MoveQueue {
  size = 0;
  private readonly categories = new Map<number, BucketQueue>();
  private readonly waiting: BucketQueue[] = [];
  private turn = 0;

  push(move: number, category: number, priority: number) {
    let queue = this.categories.get(category);
    if (!queue) {
      queue = new BucketQueue();
      this.categories.set(category, queue);
    }
    if (queue.size === 0) this.waiting.push(queue);
    queue.push(move, priority);
    this.size++;
  }

  /** Gives the next category its turn. */
  rotate() {
    this.turn++;
  }

  /** The best move of the category whose turn it is. The queue must not be empty. */
  pop(): number {
    this.turn %= this.waiting.length;
    const queue = this.waiting[this.turn];
    if (queue.size === 1) this.waiting.splice(this.turn, 1);
    this.size--;
    return queue.pop();
  }
}
