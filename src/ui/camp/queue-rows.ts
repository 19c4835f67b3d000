export interface Row {
  readonly key: number;
  readonly chore: string;
}

/**
 * Gives each queued chore a key that stays with it, since the queue itself holds only names. A row's buttons then keep
 * the focus as it moves, and the row that takes a cancelled one's place is a new control, safe from a double click.
 */
export class QueueRows {
  private rows: Row[] = [];
  private lastKey = 0;

  /** Time takes chores from the head and adds them at the tail. After any other change, every row is new. */
  follow(queue: readonly string[]): readonly Row[] {
    const { rows } = this;
    let gone = 0;
    while (!rows.slice(gone).every(({ chore }, position) => chore === queue[position])) gone++;
    this.rows = queue.map((chore, position) => rows[gone + position] ?? { key: ++this.lastKey, chore });
    return this.rows;
  }

  remove(position: number) {
    this.rows = this.rows.toSpliced(position, 1);
  }

  moveUp(position: number) {
    this.rows = this.rows.toSpliced(position - 1, 2, this.rows[position], this.rows[position - 1]);
  }
}
