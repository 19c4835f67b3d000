import { Container, Rectangle } from 'pixi.js';
import { Art, CELL } from '../art';
import type { Size } from '../camera';
import { Motion } from '../motion';
import { Painter } from '../painter';
import { loadImage, loadLayout } from '../sheets';
import type { Easel } from '../stage';
import { CAPTION_FONT, CAPTION_HEIGHT, Caption } from './caption';
import type { Patch } from './gif';
import type { Shot } from './shot';

const blank = ({ width, height }: Size) =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

/** The picture that surrounds a board in play, cropped to cover a shot. */
async function paintScenery(place: string, shot: Shot) {
  const [{ frames }, image] = await Promise.all([loadLayout(`surround-${place}`), loadImage(`surround-${place}`)]);
  const [x, y, , , width, height] = frames.surround;
  const scale = Math.min(width / shot.width, height / shot.height);
  const [across, down] = [shot.width * scale, shot.height * scale];
  const context = blank(shot);
  context.drawImage(
    image,
    x + (width - across) / 2,
    y + (height - down) / 2,
    across,
    down,
    0,
    0,
    shot.width,
    shot.height,
  );
  return context.canvas;
}

/** A stage off the screen, whose time passes only when it is told to. */
export class Studio implements Easel {
  readonly world = new Container();
  readonly art = new Art();
  readonly motion = new Motion(undefined, () => this.now);
  readonly onRescale = new Set<() => void>();
  readonly reducedMotion = false;
  readonly isFilmed = true;
  /** Milliseconds since it opened. */
  now = 0;

  /** The whole picture: the shot, and the caption under it. */
  readonly frame: Rectangle;
  private readonly painter = new Painter();
  private readonly context: CanvasRenderingContext2D;
  private readonly caption: Caption;
  private isPainted = false;

  static async open(shot: Shot, place: string, title: string, lastScore: string) {
    const [scenery] = await Promise.all([paintScenery(place, shot), document.fonts.load(CAPTION_FONT).catch(() => {})]);
    return new Studio(shot, scenery, title, lastScore);
  }

  private constructor(
    readonly size: Shot,
    private readonly scenery: HTMLCanvasElement,
    title: string,
    lastScore: string,
  ) {
    this.art.scale = size.cell / CELL;
    this.world.scale.set(this.art.scale);
    this.world.position.set(...size.corner);
    this.painter.resize(size);
    this.frame = new Rectangle(0, 0, size.width, size.height + CAPTION_HEIGHT);
    this.context = blank(this.frame);
    this.context.drawImage(scenery, 0, 0);
    this.caption = new Caption(this.context, title, lastScore);
  }

  invalidate() {
    this.isPainted = false;
  }

  advanceTo(time: number) {
    this.now = time;
    this.motion.advance(time);
  }

  /** Draws this moment, and gives the parts of the frame that may have changed. */
  draw(score: string): Rectangle[] {
    const { context, painter, world } = this;
    const parts: Rectangle[] = [];
    // A patchwork leaves what it has no time for to another frame, and here there is no hurry.
    do {
      this.isPainted = true;
      for (const { x, y, width, height } of painter.paint(world))
        parts.push(new Rectangle(x + world.x, y + world.y, width, height));
    } while (!this.isPainted);
    for (const { x, y, width, height } of parts) {
      for (const layer of [this.scenery, painter.canvas])
        context.drawImage(layer, x, y, width, height, x, y, width, height);
    }
    return [...parts, ...this.caption.show(score)];
  }

  read({ x, y, width, height }: Rectangle): Patch {
    return { x, y, width, height, data: this.context.getImageData(x, y, width, height).data };
  }
}
