import { CanvasSource, type Texture, type TextureSource } from 'pixi.js';
import type { Motion } from './motion';

/** Leaves time between two drawings for a key or a frame. */
const PAUSE_MS = 8;

let scrap: CanvasRenderingContext2D | undefined;

/** A browser puts off drawing on a canvas until that is used, so this uses it. */
export function drawNow({ resource }: TextureSource) {
  scrap ??= new CanvasSource({ width: 1, height: 1 }).context2D;
  scrap.drawImage(resource, 0, 0);
  scrap.clearRect(0, 0, 1, 1);
}

/** Draws sprites before they are first shown, one at a time and while nothing moves: each would hold up a frame. */
export class Rehearsal {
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
      drawNow(this.wanted[index]().source);
      this.goOnFrom(index + 1);
    }, PAUSE_MS);
  }
}
