import { RecordTable } from '../../../solver/record-table';
import type { Maze } from './maze';

// A set of cells is a bit for each, in a run of words that starts at `at`.

export const wordsFor = ({ size }: Maze) => Math.ceil(size / 32);

export const holdsCell = (words: Int32Array, at: number, cell: number) => (words[at + (cell >> 5)] & (1 << cell)) !== 0;

export function addCells(words: Int32Array, at: number, cells: ArrayLike<number>, count: number) {
  for (let index = 0; index < count; index++) words[at + (cells[index] >> 5)] |= 1 << cells[index];
}

/** Words of the caller's own for each arrangement of boxes and place of the player. They are 0 at first. */
export class PositionTable extends RecordTable {
  private readonly key: Int32Array;

  constructor(maze: Maze, ownWords = 1) {
    super(wordsFor(maze) + 1, ownWords);
    this.key = new Int32Array(wordsFor(maze) + 1);
  }

  /** Where in `words` those begin. The table may grow, so read `words` afterwards. */
  slotOf(boxes: Int32Array, player: number): number {
    const { key } = this;
    for (let word = 1; word < key.length; word++) key[word] = 0;
    key[0] = player;
    addCells(key, 1, boxes, boxes.length);
    // A box that is left out stands in the wall.
    key[1] &= ~1;
    return this.intern(key, 0) * this.stride + key.length;
  }

  hasBox(slot: number, cell: number): boolean {
    return holdsCell(this.words, slot - this.key.length + 1, cell);
  }

  /** Fills in the boxes of a slot, and gives its player. */
  read(slot: number, boxes: Int32Array): number {
    const { words, key } = this;
    const base = slot - key.length;
    let count = 0;
    for (let word = 1; word < key.length; word++) {
      for (let rest = words[base + word]; rest !== 0; rest &= rest - 1)
        boxes[count++] = word * 32 - 1 - Math.clz32(rest & -rest);
    }
    return words[base];
  }
}
