interface Queue {
  readonly length: number;
  push(item: number, priority: number): void;
  pop(): number | undefined;
}

/** A waiting move is a number or two in a list, and lists keep some room to grow. */
const BYTES_A_MOVE = 24;

/**
 * Moves waiting to be tried, sorted into categories that take turns. A position that looks worse overall but is the best
 * of its category, with more room to move, say, still gets its turn; so no one measure of progress can trap the search.
 */
export class Agenda {
  size = 0;
  private readonly queues = new Map<number, Queue>();
  /** The categories that have moves, and their queues. */
  private readonly categories: number[] = [];
  private readonly waiting: Queue[] = [];
  private turns = 0;
  private turn = 0;
  private isFavoured = false;

  /** The lowest category is the most advanced, and has one turn in every `favour` as well as its own. */
  constructor(
    private readonly newQueue: () => Queue,
    private readonly favour = Number.POSITIVE_INFINITY,
  ) {}

  get bytes() {
    return this.size * BYTES_A_MOVE;
  }

  push(move: number, category: number, priority: number) {
    let queue = this.queues.get(category);
    if (!queue) {
      queue = this.newQueue();
      this.queues.set(category, queue);
    }
    if (queue.length === 0) {
      this.categories.push(category);
      this.waiting.push(queue);
    }
    queue.push(move, priority);
    this.size++;
  }

  /** Gives the next category its turn. */
  rotate() {
    this.isFavoured = ++this.turns >= this.favour;
    if (this.isFavoured) this.turns = 0;
    else this.turn++;
  }

  /** The best move of the category whose turn it is. There must be some move. */
  pop(): number {
    const { categories, waiting } = this;
    this.turn %= waiting.length;
    let chosen = this.turn;
    if (this.isFavoured)
      for (let each = 0; each < categories.length; each++) if (categories[each] < categories[chosen]) chosen = each;
    const queue = waiting[chosen];
    if (queue.length === 1) {
      categories.splice(chosen, 1);
      waiting.splice(chosen, 1);
    }
    this.size--;
    return queue.pop() as number;
  }
}
