import type { Size } from './camera';

/** Safari on iOS leaves a canvas blank if it has more pixels than this. */
export const MOST_PIXELS = 4096 * 4096;

/** Kept clear of the limit, so that sides may be rounded up to whole pixels. */
const BUDGET = MOST_PIXELS * 0.98;

/** The most pixels to a unit, up to `wanted`, at which something of this size fits on a canvas. */
export const fittingScale = ({ width, height }: Size, wanted: number) =>
  Math.min(wanted, Math.sqrt(BUDGET / (width * height)));
