import { Rectangle } from 'pixi.js';
import { CELL, type Sheet } from './art';
import { Patchwork } from './patchwork';
import type { Easel } from './stage';
import type { Stamp } from './stamps';
import type { Tiles } from './tiles';

/** Light and shade fall on the room, and not on the night around it. */
const LIGHTING = ['glow', 'wall-shadow', 'dusk', 'lamplight', 'sidelight'];

function terrainOn(tiles: Tiles, cells: Rectangle): Stamp[] {
  const { left, top, right, bottom } = cells.clone().pad(tiles.spill);
  const stamps: Stamp[] = [];
  let [x, y] = [0, 0];
  const stamp = (name: string, shift = 0) =>
    stamps.push({
      name,
      plane: 'ground',
      depth: 0,
      x: (x + shift) * CELL,
      y: (y + shift) * CELL,
      scaleX: 1,
      scaleY: 1,
      rotation: 0,
      alpha: 1,
      move: undefined,
      isLight: LIGHTING.includes(name),
    });
  for (const coat of tiles.coats) {
    for (y = top; y < bottom; y++) for (x = left; x < right; x++) coat(x, y, stamp);
  }
  return stamps;
}

/** A room's floor and walls. */
export function createBackdrop(stage: Easel, sheet: Sheet, tiles: Tiles) {
  const { width, height } = tiles.plan;
  return new Patchwork(stage, sheet, new Rectangle(0, 0, width, height), (cells) => terrainOn(tiles, cells));
}
