import type { Container } from 'pixi.js';
import { beside } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import type { SurfaceCell } from '../../sim/reactor/surface';
import { type Kit, pointKey } from '../kit';
import { Layer, plane } from './layer';

const DEEPEST_RING = 3;

/** Along each side of a cell, clockwise from the top. */
const TAPES = [
  ['cordon-across', 0, 4],
  ['cordon-down', 96, 0],
  ['cordon-across', 0, 96],
  ['cordon-down', 4, 0],
] as const;

/** What lies on the floor: puddles, slicks, heat, charge and remedies, with a warning on each unsafe cell. */
export class Spills extends Layer {
  private readonly floor: Container;
  private readonly air: Container;

  constructor(kit: Kit) {
    super(kit);
    this.floor = plane(kit.ground);
    this.air = plane(kit.air);
  }

  show(surface: readonly SurfaceCell[]) {
    this.clear();
    for (const { at, heat, remedies } of surface) {
      if (heat > 0) this.draw(this.floor, heat >= BALANCE.unsafeHeat ? 'heat' : 'warm', at);
      for (const { remedy } of remedies) this.draw(this.floor, `laid-${remedy}`, at);
    }
    for (const liquid of ['fuel', 'water'] as const) {
      for (let ring = 0; ring < DEEPEST_RING; ring++) {
        const deep = surface.filter((cell) => cell[liquid] > ring * BALANCE.ring);
        this.pour(
          this.floor,
          `${liquid}-${ring}`,
          deep.map(({ at }) => at),
        );
      }
      for (const cell of surface) if (cell[liquid] > 0) this.draw(this.floor, `gleam-${liquid}`, cell.at);
    }
    this.cordon(surface.filter(({ danger }) => danger));
    for (const cell of surface) this.mark(cell);
  }

  /** Runs warning tape round the edge of each unsafe patch. */
  private cordon(unsafe: readonly SurfaceCell[]) {
    const inside = new Set(unsafe.map(({ at }) => pointKey(at)));
    for (const { at } of unsafe) {
      TAPES.forEach(([name, x, y], side) => {
        if (!inside.has(pointKey(beside(at, side)))) this.draw(this.floor, name, at, x, y);
      });
    }
  }

  private mark({ at, burning, charge, danger, remedies }: SurfaceCell) {
    // Above the pipes, and mostly behind any machine on the cell.
    const upright = this.node(this.kit.standing, at, -1);
    if (burning) {
      this.flicker(upright, 'flames', [0, 0]);
      this.flicker(this.node(this.kit.standing, at, 1), 'flames', [0, 0], 54, 56).scale.set(0.46);
    }
    if (charge > 0) this.flicker(upright, danger === 'charge' ? 'arc' : 'crackle', [0, 0]);
    if (danger) this.kit.draw(this.node(this.kit.standing, at, 2), `danger-${danger}`, 25, 26, 0.9);
    const pulsesLeft = Math.max(0, ...remedies.map(({ pulses }) => pulses));
    for (let pip = 0; pip < pulsesLeft; pip++) this.draw(this.air, 'pip', at, 86 - 15 * pip, 87);
  }
}
