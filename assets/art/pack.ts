import type { Sheet, Sprite } from './kit';

/** Clear space round each sprite, so that tiles may bleed past their box and show no seam. */
const GUTTER = 12;
const SHELF_WIDTH = 1400;

export const boxOf = (sprite: Sprite) => sprite.box ?? ([0, 0, 100, 100] as const);

/** Lays a sheet out on shelves. A frame is the place on the sheet followed by the sprite's own box. */
export function pack(sheet: Sheet, gutter = GUTTER) {
  const frames: Record<string, number[]> = {};
  let [x, y, shelf, width] = [gutter, gutter, 0, 0];
  let body = '';
  for (const [name, sprite] of Object.entries(sheet)) {
    const [left, top, across, down] = boxOf(sprite);
    if (x > gutter && x + across > SHELF_WIDTH) [x, y, shelf] = [gutter, y + shelf + gutter, 0];
    frames[name] = [x, y, left, top, across, down];
    const size = `width="${across + 8}" height="${down + 8}"`;
    const view = `${left - 4} ${top - 4} ${across + 8} ${down + 8}`;
    body += `<svg x="${x - 4}" y="${y - 4}" ${size} viewBox="${view}">${sprite.svg}</svg>`;
    x += across + gutter;
    shelf = Math.max(shelf, down);
    width = Math.max(width, x);
  }
  const height = y + shelf + gutter;
  const tight = body.replace(/\s+/g, ' ').replace(/\d+\.\d{3,}/g, (digits) => `${+Number(digits).toFixed(2)}`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${tight}</svg>`;
  return { svg, width, height, frames };
}
