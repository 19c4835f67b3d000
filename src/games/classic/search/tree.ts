import { addCells, holdsCell, PositionTable, wordsFor } from './cell-set';
import { type Layout, PLAYERS } from './layout';
import { type Maze, WALL } from './maze';
import { Records } from './records';

// A node is these words, then a bit for each cell that the player can reach.
const [PARENT, FROM, TO, MARKS, SIBLING, REACH] = [0, 1, 2, 3, 4, 5];

/** Marks on a node. Each front has one of its own, from `FIRST_FRONT` up, for those that it has expanded. */
export const [BACKWARD, DEAD, FIRST_FRONT] = [1, 2, 4];

/** One box's move, however far, and a test of where it leaves the player. */
export interface Shift {
  readonly from: number;
  readonly to: number;
  leaves(player: number): boolean;
}

/** Where a search ended: at the goal, or with a move between two nodes that were reached from opposite ends. */
export interface Meeting {
  readonly forward: number;
  readonly link?: { readonly from: number; readonly to: number; readonly backward: number };
}

/** Every position that any front has reached. Those with the same boxes are chained, and told apart by the player's reach. */
export class Tree extends Records {
  private readonly table: PositionTable;
  /** Where the chain of the boxes last looked up begins, in the table. */
  private chain = 0;

  constructor(maze: Maze) {
    super(REACH + wordsFor(maze));
    this.table = new PositionTable(maze);
  }

  override bytesAfter(more: number) {
    return super.bytesAfter(more) + this.table.bytesAfter(more);
  }

  marksOn(node: number) {
    return this.words[node * this.stride + MARKS];
  }

  mark(node: number, marks: number) {
    this.words[node * this.stride + MARKS] |= marks;
  }

  /** The node with these boxes in which the player can reach `player`, or -1. */
  find(boxes: Int32Array, player: number): number {
    const { words, stride, table } = this;
    this.chain = table.slotOf(boxes, WALL);
    let node = table.words[this.chain] - 1;
    while (node >= 0 && !holdsCell(words, node * stride + REACH, player)) node = words[node * stride + SIBLING];
    return node;
  }

  /** Adds the position that `find` has just failed to find. */
  add(parent: number, from: number, to: number, { cells, ends }: Layout): number {
    const node = this.append();
    const { words, table, chain } = this;
    const base = node * this.stride;
    words[base + PARENT] = parent;
    words[base + FROM] = from;
    words[base + TO] = to;
    words[base + SIBLING] = table.words[chain] - 1;
    table.words[chain] = node + 1;
    addCells(words, base + REACH, cells, ends[PLAYERS]);
    return node;
  }

  /** The way from the start to the goal. What was pulled is pushed back. */
  wayThrough({ forward, link }: Meeting): Shift[] {
    const { words, stride } = this;
    const shift = (from: number, to: number, after: number): Shift => ({
      from,
      to,
      leaves: (player) => holdsCell(words, after * stride + REACH, player),
    });
    const trail = (end: number) => {
      const steps = [];
      for (let node = end; words[node * stride + PARENT] >= 0; node = words[node * stride + PARENT]) {
        const [parent, from, to] = words.subarray(node * stride);
        steps.push({ node, parent, from, to });
      }
      return steps;
    };
    const pushed = trail(forward).map(({ from, to, node }) => shift(from, to, node));
    if (!link) return pushed.reverse();
    const pulled = trail(link.backward).map(({ from, to, parent }) => shift(to, from, parent));
    return [...pushed.reverse(), shift(link.from, link.to, link.backward), ...pulled];
  }
}
