import type { Matrix } from 'pixi.js';
import type { Size } from './camera';

/** At four bytes each. Past this all are let go, and those still wanted are soon made again. */
const MOST_PIXELS = 6_000_000;

const casts = new Map<string, ImageBitmap>();
/** One for all, since making a canvas takes longer than drawing on it. */
let mould: OffscreenCanvas | undefined;
let pixels = 0;

/**
 * A picture as `placing` stretches and turns it. Copying that is ten to thirty times quicker than
 * resampling, and all sprites of one shape share it. `edition` names the picture.
 */
export function castOf(image: CanvasImageSource, edition: number, placing: Matrix, { width, height }: Size) {
  const { a, b, c, d, tx, ty } = placing;
  const key = [edition, a, b, c, d].join();
  const kept = casts.get(key);
  if (kept) return kept;
  pixels += width * height;
  if (pixels > MOST_PIXELS) {
    casts.clear();
    pixels = width * height;
  }
  mould = Object.assign(mould ?? new OffscreenCanvas(1, 1), { width, height });
  const context = mould.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.setTransform(a, b, c, d, tx, ty);
  context.drawImage(image, 0, 0);
  const cast = mould.transferToImageBitmap();
  casts.set(key, cast);
  return cast;
}
