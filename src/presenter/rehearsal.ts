import { CanvasSource, type Texture } from 'pixi.js';
import type { Motion } from './motion';

/** Leaves time between two drawings for a key or a frame. */
const PAUSE_MS = 8;

/** Draws sprites before they are first shown, one at a time and while nothing moves: each would hold up a frame. */
export class Rehearsal {
  private readonly scrap = new CanvasSource({ width: 1, height: 1 }).context2D;
  private wanted: readonly (() => Texture)[] = [];
  private timer = 0;

  constructor(private readonly motion: Motion) {}

  /** Starts from the first. With no list it goes through the last again, as it must when the scale has changed. */
  begin(wanted = this.wanted) {
    this.wanted = wanted;
    this.goOnFrom(0);
  }

  private goOnFrom(index: number) {
    clearTimeout(this.timer);
    if (index === this.wanted.length) return;
    this.timer = window.setTimeout(() => {
      if (this.motion.isBusy) return this.goOnFrom(index);
      // A browser puts off drawing on a canvas until that is used.
      this.scrap.drawImage(this.wanted[index]().source.resource, 0, 0);
      this.scrap.clearRect(0, 0, 1, 1);
      this.goOnFrom(index + 1);
    }, PAUSE_MS);
  }
}
