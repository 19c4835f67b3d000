import { GIFEncoder } from 'gifenc';
import type { Size } from '../camera';
import { type Palette, UNCHANGED } from './palette';

/** A rectangle of a frame, in RGBA bytes. */
export interface Patch extends Size {
  readonly x: number;
  readonly y: number;
  readonly data: Uint8ClampedArray;
}

/** The disposal that leaves a frame in place, for the next to be drawn over. */
const KEEP = 1;

/** A looping GIF, written as it is drawn. A frame is clear but for the pixels that differ from the frame before. */
export class Gif {
  private readonly encoder = GIFEncoder();
  /** In palette indices: the picture as it stands, and what has changed in it since a frame was last written. */
  private readonly picture: Uint8Array;
  private readonly changes: Uint8Array;
  /** How long the picture has stood. It is written only when it next changes, so a pause is one frame. */
  private shownMs = 0;

  constructor(
    private readonly size: Size,
    private readonly palette: Palette,
  ) {
    this.picture = new Uint8Array(size.width * size.height).fill(UNCHANGED);
    this.changes = this.picture.slice();
  }

  /** What has been written so far. */
  get bytes() {
    return this.encoder.bytesView();
  }

  /** Lays patches on the picture, and shows it for a multiple of 10 ms. The first must be covered whole. */
  add(patches: readonly Patch[], ms: number) {
    for (const patch of patches) this.lay(patch);
    this.shownMs += ms;
  }

  end() {
    this.write();
    this.encoder.finish();
  }

  private lay({ x, y, width, height, data }: Patch) {
    const { picture, changes, palette } = this;
    for (let row = 0, byte = 0; row < height; row++) {
      const first = (y + row) * this.size.width + x;
      for (let pixel = first; pixel < first + width; pixel++, byte += 4) {
        const index = palette.indexOf(data[byte], data[byte + 1], data[byte + 2]);
        if (index === picture[pixel]) continue;
        if (this.shownMs > 0) this.write();
        picture[pixel] = index;
        changes[pixel] = index;
      }
    }
  }

  private write() {
    this.encoder.writeFrame(this.changes, this.size.width, this.size.height, {
      palette: this.bytes.length === 0 ? this.palette.table : undefined,
      delay: this.shownMs,
      dispose: KEEP,
      transparent: true,
      transparentIndex: UNCHANGED,
    });
    this.changes.fill(UNCHANGED);
    this.shownMs = 0;
  }
}
