import { doubled } from '../../../sim/growing';
import { RecordTable } from '../../../solver/record-table';
import { type Layout, PLAYERS } from './layout';
import type { Matching } from './matching';
import type { Maze } from './maze';
import type { BoxMove } from './packing';

// A node is these words, then its matching's boxes and prices, then a bit for each cell that the player can reach.
const [PARENT, MOVE, BACKWARD, SIBLING, HEAD] = [0, 1, 2, 3, 4];

/** Every position that either search has expanded. Those with the same boxes are chained, and told apart by the player's reach. */
export class Tree {
  count = 0;
  private readonly stride: number;
  private readonly reachAt: number;
  private nodes: Int32Array;
  private readonly table: RecordTable;
  private readonly key: Int32Array;
  /** Where the chain of the boxes last looked up begins, in the table. */
  private chain = 0;

  constructor(maze: Maze) {
    const bitWords = Math.ceil(maze.size / 32);
    this.reachAt = HEAD + 2 * maze.goals.length;
    this.stride = this.reachAt + bitWords;
    this.nodes = new Int32Array(this.stride * 64);
    this.table = new RecordTable(bitWords, 1);
    this.key = new Int32Array(bitWords);
  }

  bytesAfter(more: number) {
    return (
      this.table.bytesAfter(more) +
      this.nodes.byteLength * ((this.count + more) * this.stride > this.nodes.length ? 2 : 1)
    );
  }

  parentOf = (node: number) => this.nodes[node * this.stride + PARENT];
  moveTo = (node: number): BoxMove => this.nodes[node * this.stride + MOVE];
  isBackward = (node: number) => this.nodes[node * this.stride + BACKWARD] === 1;

  restore(node: number, { boxes, prices, count }: Matching) {
    const { nodes } = this;
    const base = node * this.stride + HEAD;
    for (let target = 0; target < count; target++) {
      boxes[target] = nodes[base + target];
      prices[target] = nodes[base + count + target];
    }
  }

  /** The node with these boxes in which the player can reach `player`, or -1. */
  find(boxes: Int32Array, player: number): number {
    const { key, nodes, stride, table } = this;
    for (let word = 0; word < key.length; word++) key[word] = 0;
    for (let index = 0; index < boxes.length; index++) key[boxes[index] >> 5] |= 1 << boxes[index];
    this.chain = table.intern(key, 0) * table.stride + key.length;
    let node = table.words[this.chain] - 1;
    while (node >= 0 && !(nodes[node * stride + this.reachAt + (player >> 5)] & (1 << player)))
      node = nodes[node * stride + SIBLING];
    return node;
  }

  /** Adds the position that `find` has just failed to find. */
  add(
    parent: number,
    move: number,
    backward: boolean,
    { boxes, prices, count }: Matching,
    { cells, ends }: Layout,
  ): number {
    const node = this.count++;
    if (this.count * this.stride > this.nodes.length) this.nodes = doubled(this.nodes);
    const { nodes } = this;
    const base = node * this.stride;
    nodes[base + PARENT] = parent;
    nodes[base + MOVE] = move;
    nodes[base + BACKWARD] = backward ? 1 : 0;
    nodes[base + SIBLING] = this.table.words[this.chain] - 1;
    this.table.words[this.chain] = node + 1;
    for (let target = 0; target < count; target++) {
      nodes[base + HEAD + target] = boxes[target];
      nodes[base + HEAD + count + target] = prices[target];
    }
    for (let index = 0; index < ends[PLAYERS]; index++)
      nodes[base + this.reachAt + (cells[index] >> 5)] |= 1 << cells[index];
    return node;
  }
}
