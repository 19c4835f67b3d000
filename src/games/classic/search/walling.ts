import { BOX, type Layout } from './layout';
import { WALL } from './maze';
import type { Side } from './side';

/** A box that can never leave its goal is a new wall. This finds the goals, and the boxes, that such walls cut off. */
export class Walling {
  private readonly isFixed: Uint8Array;
  private readonly isReached: Uint8Array;
  private readonly pending: Uint16Array;

  constructor(private readonly side: Side) {
    const { size } = side.maze;
    this.isFixed = new Uint8Array(size);
    this.isReached = new Uint8Array(size);
    this.pending = new Uint16Array(size * 5);
  }

  /** Whether the box just moved has become such a wall, and has lost the room. Every goal must need a box. */
  cutsOff({ regions }: Layout, boxes: Int32Array, moved: number): boolean {
    const { isTarget, targets, maze } = this.side;
    const { next } = maze;
    if (!isTarget[moved]) return false;
    for (let side = moved * 4; side < moved * 4 + 2; side++)
      if (regions[next[side]] > BOX && regions[next[side + 2]] > BOX) return false;
    this.fix(boxes);
    return this.isFixed[moved] === 1 && !(this.spreads(boxes, targets, false) && this.spreads(targets, boxes, true));
  }

  /** Marks the boxes on goals that hold each other there. */
  private fix(boxes: Int32Array) {
    const { isFixed, pending } = this;
    const { isTarget, maze } = this.side;
    const { next } = maze;
    isFixed.fill(0);
    let count = 0;
    for (let index = 0; index < boxes.length; index++) {
      isFixed[boxes[index]] = isTarget[boxes[index]];
      pending[count++] = boxes[index];
    }
    isFixed[WALL] = 1;
    while (count > 0) {
      const box = pending[--count];
      const at = box * 4;
      if (box === WALL || !isFixed[box]) continue;
      if (isFixed[next[at]] | isFixed[next[at + 2]] && isFixed[next[at + 1]] | isFixed[next[at + 3]]) continue;
      isFixed[box] = 0;
      for (let side = at; side < at + 4; side++) if (isFixed[next[side]]) pending[count++] = next[side];
    }
  }

  /** Whether every one of some cells can be reached from one of some others, by a lone box that is pushed or pulled. */
  private spreads(from: Int32Array, to: Int32Array, byPulling: boolean): boolean {
    const { isFixed, isReached, pending } = this;
    const { next } = this.side.maze;
    isReached.set(isFixed);
    let end = 0;
    for (let index = 0; index < from.length; index++) {
      if (isReached[from[index]]) continue;
      isReached[from[index]] = 1;
      pending[end++] = from[index];
    }
    for (let taken = 0; taken < end; taken++) {
      const at = pending[taken] * 4;
      for (let side = 0; side < 4; side++) {
        const cell = next[at + side];
        if (isReached[cell] || isFixed[byPulling ? next[cell * 4 + side] : next[at + (side ^ 2)]]) continue;
        isReached[cell] = 1;
        pending[end++] = cell;
      }
    }
    for (let index = 0; index < to.length; index++) if (!isReached[to[index]]) return false;
    return true;
  }
}
