import { nearestColorIndex, quantize } from 'gifenc';

/** The one of a GIF's 256 indices that is no colour: the pixel stays as it was. */
export const UNCHANGED = 0;
const INDICES = 256;

/** The colours of a whole clip. A pixel always gets the same one, so nothing flickers. */
export class Palette {
  private readonly colours: (readonly number[])[];
  /** By the top six bits of red, green and blue. */
  private readonly known = new Uint8Array(1 << 18);

  /** `samples` are RGBA bytes that stand for all that will be shown. */
  constructor(samples: readonly Uint8ClampedArray[]) {
    const all = new Uint8Array(samples.reduce((bytes, { length }) => bytes + length, 0));
    let filled = 0;
    for (const sample of samples) {
      all.set(sample, filled);
      filled += sample.length;
    }
    this.colours = quantize(all, INDICES - 1);
  }

  /** The colour of each index. */
  get table() {
    return [[0, 0, 0], ...this.colours];
  }

  indexOf(red: number, green: number, blue: number): number {
    const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
    this.known[key] ||= 1 + nearestColorIndex(this.colours, [red, green, blue]);
    return this.known[key];
  }
}
