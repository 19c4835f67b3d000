import type { Container } from 'pixi.js';
import type { SwingPreview } from '../../sim/castle/view';
import type { Point } from '../../sim/grid';
import { CELL } from '../art';
import { type Kit, nodeAt, offsetOf, shifted } from '../kit';

const CLEAR = 0.95;
const BLOCKED = 0.7;

/** Faint marks of where each swing would land, and which way its blow would run. */
export class Guides {
  readonly root: Container;

  constructor(private readonly kit: Kit) {
    this.root = nodeAt(kit.air, [0.5, 0.5]);
  }

  show(hero: Point, swings: readonly SwingPreview[]) {
    this.root.removeChildren();
    for (const { side, aim, blow, line, end, blocked } of swings) {
      const marks = nodeAt(this.root, [0, 0]);
      const way = offsetOf(blow);
      const angle = Math.atan2(way[1], way[0]);
      const mark = (name: string, [x, y]: Point) => {
        const sprite = this.kit.draw(marks, name, x * CELL, y * CELL);
        sprite.rotation = angle;
        return sprite;
      };
      marks.alpha = blocked ? BLOCKED : CLEAR;
      // The arc is drawn for a right swing, whose blow runs to the left.
      mark('swing-arc', hero).scale.set(-1, side === 'right' ? -1 : 1);
      if (line.length === 0 && !blocked) {
        mark('swing-landing', aim);
        mark('blow', aim);
      }
      for (const at of line) mark('blow', shifted(at, way, blocked ? -0.5 : 0.5));
      if (blocked) mark('blow-stop', shifted(end, way, line.length > 0 ? -0.5 : -0.25));
    }
  }
}
