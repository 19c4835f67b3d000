declare module 'gifenc' {
  type Colour = readonly number[];

  interface FrameOptions {
    /** The first frame's is the whole file's. */
    readonly palette?: readonly Colour[];
    readonly delay: number;
    readonly dispose: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Colour[];
  export function nearestColorIndex(palette: readonly Colour[], colour: Colour): number;
}
