import { doubled } from '../../../sim/growing';

/** Records of a fixed number of words, side by side in one array that grows. */
export class Records {
  count = 0;
  words: Int32Array;

  constructor(readonly stride: number) {
    this.words = new Int32Array(stride * 16);
  }

  /** What they would take if they had to grow for `more`. */
  bytesAfter(more: number) {
    return this.words.byteLength * ((this.count + more) * this.stride > this.words.length ? 2 : 1);
  }

  /** Makes a record of zeros, and gives its number. */
  protected append(): number {
    if ((this.count + 1) * this.stride > this.words.length) this.words = doubled(this.words);
    return this.count++;
  }
}
