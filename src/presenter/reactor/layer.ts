import { Container, type Sprite } from 'pixi.js';
import type { Point } from '../../sim/grid';
import { CELL } from '../art';
import { type Kit, nodeAt, pointKey, setTexture } from '../kit';

const FRAMES = 3;
const FRAMES_A_SECOND = 9;

/** From a corner of the grid to the cells that meet there, in the order of a spill tile's bits. */
const MEETING: readonly Point[] = [
  [-1, -1],
  [0, -1],
  [0, 0],
  [-1, 0],
];

/** A part of the picture that is cleared and drawn afresh as a whole, with whatever keeps moving in it. */
export class Layer {
  private nodes: Container[] = [];
  private loops: ((seconds: number) => void)[] = [];
  private seconds = 0;

  constructor(protected readonly kit: Kit) {}

  clear() {
    for (const node of this.nodes) node.removeFromParent();
    this.nodes = [];
    this.loops = [];
  }

  /** Adds a sprite on a cell, `x` and `y` world units from its corner. */
  draw(parent: Container, name: string, at: Point, x = 0, y = 0, scale = 1): Sprite {
    const sprite = this.kit.draw(parent, name, at[0] * CELL + x, at[1] * CELL + y, scale);
    this.nodes.push(sprite);
    return sprite;
  }

  node(parent: Container, at: Point, depth = 0): Container {
    const node = nodeAt(parent, at, depth);
    this.nodes.push(node);
    return node;
  }

  /** Adds a sprite that flickers through the frames `NAME-0` and so on, out of step with its neighbours. */
  flicker(parent: Container, name: string, at: Point, x = 0, y = 0): Sprite {
    const sprite = this.draw(parent, `${name}-0`, at, x, y);
    const lead = Math.round(Math.abs(sprite.x + parent.x + 2 * (sprite.y + parent.y)) / CELL);
    this.loop((seconds) => {
      const frame = Math.floor(seconds * FRAMES_A_SECOND + lead) % FRAMES;
      setTexture(sprite, this.kit.things.texture(`${name}-${frame}`));
    });
    return sprite;
  }

  pour(parent: Container, name: string, cells: readonly Point[]) {
    const corners = new Map<string, { corner: Point; wet: number }>();
    for (const at of cells) {
      MEETING.forEach(([across, down], bit) => {
        const corner: Point = [at[0] - across, at[1] - down];
        corners.set(pointKey(corner), { corner, wet: (corners.get(pointKey(corner))?.wet ?? 0) | (1 << bit) });
      });
    }
    for (const { corner, wet } of corners.values()) this.draw(parent, `${name}-${wet - 1}`, corner);
  }

  loop(update: (seconds: number) => void) {
    this.loops.push(update);
    update(this.seconds);
  }

  animate(seconds: number) {
    this.seconds = seconds;
    for (const update of this.loops) update(seconds);
  }
}

/** An empty container, to hold a place in the order of drawing. */
export const plane = (parent: Container) => parent.addChild(new Container());
