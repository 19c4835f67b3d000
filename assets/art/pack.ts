import type { Sheet, Sprite } from './kit';

/** Clear space round each sprite, so that tiles may bleed past their box and show no seam. */
const GUTTER = 12;
const SHELF_WIDTH = 1400;
/**
 * Half a cell, which the stage keeps to whole pixels. Firefox rasterises a whole sheet and copies from that, so a
 * sprite whose origin falls between pixels comes out soft, and a tile leaves a seam.
 */
const GRID = 50;

/** The first place at or after `least` for an edge that is `edge` from its sprite's origin. */
const onGrid = (least: number, edge = 0) => Math.ceil((least - edge) / GRID) * GRID + edge;

export const boxOf = (sprite: Sprite) => sprite.box ?? ([0, 0, 100, 100] as const);

/** Lays a sheet out on shelves. A frame is the place on the sheet followed by the sprite's own box. */
export function pack(sheet: Sheet, gutter = GUTTER) {
  const frames: Record<string, number[]> = {};
  const pins: Record<string, Sprite['pins']> = {};
  let [nextX, shelfTop, nextShelf, right] = [gutter, gutter, gutter, 0];
  let body = '';
  for (const [name, sprite] of Object.entries(sheet)) {
    if (sprite.pins) pins[name] = sprite.pins;
    if (sprite.pins && !sprite.svg) continue;
    const [left, top, across, down] = boxOf(sprite);
    if (nextX > gutter && nextX + across > SHELF_WIDTH) [nextX, shelfTop] = [gutter, nextShelf];
    const [x, y] = [onGrid(nextX, left), onGrid(shelfTop, top)];
    frames[name] = [x, y, left, top, across, down];
    const size = `width="${across + 8}" height="${down + 8}"`;
    const view = `${left - 4} ${top - 4} ${across + 8} ${down + 8}`;
    body += `<svg x="${x - 4}" y="${y - 4}" ${size} viewBox="${view}">${sprite.svg}</svg>`;
    nextX = x + across + gutter;
    nextShelf = Math.max(nextShelf, y + down + gutter);
    right = Math.max(right, nextX);
  }
  const [width, height] = [onGrid(right), onGrid(nextShelf)];
  const tight = body.replace(/\s+/g, ' ').replace(/\d+\.\d{3,}/g, (digits) => `${+Number(digits).toFixed(2)}`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${tight}</svg>`;
  return { svg, width, height, frames, pins };
}
