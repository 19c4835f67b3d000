import type { Rectangle } from 'pixi.js';
import type { Point } from '../../sim/grid';
import { CELL } from '../art';
import type { Plane, Stamp } from '../stamps';

const FRAMES = 3;
const FRAMES_A_SECOND = 9;

/** Scales a stamp about its origin. */
export function resize(stamp: Stamp, scaleX: number, scaleY = scaleX): Stamp {
  stamp.scaleX = scaleX;
  stamp.scaleY = scaleY;
  return stamp;
}

/** Makes the stamp of a frame `NAME-0` flicker through the others, out of step with its neighbours. */
export function flicker(stamp: Stamp): Stamp {
  const lead = Math.round(Math.abs(stamp.x + 2 * stamp.y) / CELL);
  const name = stamp.name.slice(0, -2);
  stamp.move = (seconds) => ({ name: `${name}-${Math.floor(seconds * FRAMES_A_SECOND + lead) % FRAMES}` });
  return stamp;
}

/** Collects the stamps of a rectangle of cells. Each goes `x` and `y` world units from its cell's corner. */
export class Pen {
  readonly stamps: Stamp[] = [];

  constructor(private readonly cells: Rectangle) {}

  /** What each cell has, in reading order. */
  gather<Item>(itemsAt: (x: number, y: number) => readonly Item[]): Item[] {
    const { left, top, right, bottom } = this.cells;
    const items: Item[] = [];
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) for (const item of itemsAt(x, y)) items.push(item);
    return items;
  }

  lay(name: string, at: Point, x = 0, y = 0) {
    return this.put('ground', 0, name, at, x, y);
  }

  /** `depth` orders what stands on one row: machines are at 0, and the robot at 3. */
  stand(name: string, at: Point, x = 0, y = 0, depth = 0) {
    return this.put('standing', at[1] * CELL + depth, name, at, x, y);
  }

  float(name: string, at: Point, x = 0, y = 0) {
    return this.put('air', 0, name, at, x, y);
  }

  /**
   * Draws cells as one shape, from the tiles that go where four cells meet. With several `names` it draws a shape within
   * a shape: the first round every cell whose `depthAt` is 1 or more, the second 2 or more, and so on.
   */
  region(names: readonly string[], depthAt: (x: number, y: number) => number | boolean, plane: Plane = 'ground') {
    const { left, top, right, bottom } = this.cells;
    for (let y = top; y <= bottom; y++) {
      let upLeft = +depthAt(left - 1, y - 1);
      let downLeft = +depthAt(left - 1, y);
      for (let x = left; x <= right; x++) {
        const upRight = +depthAt(x, y - 1);
        const downRight = +depthAt(x, y);
        // A shape that fills the tile hides those under it.
        const first = Math.max(1, Math.min(upLeft, upRight, downRight, downLeft, names.length));
        const last = Math.min(Math.max(upLeft, upRight, downRight, downLeft), names.length);
        for (let depth = first; depth <= last; depth++) {
          const bits =
            +(upLeft >= depth) + 2 * +(upRight >= depth) + 4 * +(downRight >= depth) + 8 * +(downLeft >= depth);
          this.put(plane, 0, `${names[depth - 1]}-${bits - 1}`, [x, y], 0, 0);
        }
        upLeft = upRight;
        downLeft = downRight;
      }
    }
  }

  private put(plane: Plane, depth: number, name: string, at: Point, x: number, y: number): Stamp {
    const stamp = {
      name,
      plane,
      depth,
      x: at[0] * CELL + x,
      y: at[1] * CELL + y,
      scaleX: 1,
      scaleY: 1,
      rotation: 0,
      alpha: 1,
      move: undefined,
    };
    this.stamps.push(stamp);
    return stamp;
  }
}
