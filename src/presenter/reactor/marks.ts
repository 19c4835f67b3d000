import type { Container } from 'pixi.js';
import type { Point } from '../../sim/grid';
import type { Network } from '../../sim/reactor/things';
import { type Kit, MIDDLE } from '../kit';
import { Layer, plane } from './layer';

export interface ChalkMark {
  readonly at: Point;
  readonly mark: 'cross' | 'ring' | Network;
}

/** What the player adds to the picture. */
export class Marks {
  private readonly chalked: Layer;
  private readonly pointed: Layer;
  private readonly air: Container;

  constructor(private readonly kit: Kit) {
    this.chalked = new Layer(kit);
    this.pointed = new Layer(kit);
    this.air = plane(kit.air);
  }

  chalk(marks: readonly ChalkMark[]) {
    const { kit, chalked } = this;
    chalked.clear();
    for (const { at, mark } of marks) kit.draw(chalked.node(kit.standing, at, 2), `chalk-${mark}`, MIDDLE, MIDDLE);
  }

  pointAt(cells: readonly Point[]) {
    this.pointed.clear();
    this.pointed.pour(this.air, 'pointed', cells);
  }
}
