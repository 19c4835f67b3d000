import { Matrix, Rectangle, type Sprite, type TextureSource } from 'pixi.js';
import type { Size } from './camera';
import { castOf } from './casts';

const editions = new WeakMap<TextureSource, number>();
let latestEdition = 0;

/** A number that only this source has, and only until it is told to `update`. */
function editionOf(source: TextureSource): number {
  if (!editions.has(source)) {
    const renew = () => editions.set(source, ++latestEdition);
    source.on('update', renew);
    renew();
  }
  return editions.get(source) ?? 0;
}

const HAIR = 1e-6;
const whole = (figure: number) => Math.round(figure + HAIR);
const isUnit = (one: number, none: number) => Math.abs(Math.abs(one) - 1) < HAIR && Math.abs(none) < HAIR;
/** Whether it does no more than move, mirror and turn by quarters. */
const isSquare = ({ a, b, c, d }: Matrix) => (isUnit(a, b) && isUnit(d, c)) || (isUnit(b, a) && isUnit(c, d));
const scratch = new Matrix();

/** Puts the four corners of a picture on whole pixels, with its middle as near as can be to where it was. */
function roundCorners(matrix: Matrix, { width, height }: Size) {
  const { a, b, c, d, tx, ty } = matrix;
  const [acrossX, acrossY, downX, downY] = [whole(a * width), whole(b * width), whole(c * height), whole(d * height)];
  const x = whole(tx + (a * width + c * height - acrossX - downX) / 2);
  const y = whole(ty + (b * width + d * height - acrossY - downY) / 2);
  matrix.set(acrossX / width, acrossY / width, downX / height, downY / height, x, y);
}

/** Just how a sprite was put on the canvas. Places are in pixels from the board's corner, so a pan changes none. */
export class Imprint {
  /** Every pixel that it may touch. */
  readonly box = new Rectangle();
  /** Its place among all that are on the canvas, while it is. */
  strip: { readonly turn: number } | undefined;
  index = 0;
  /** Whether it is copied pixel for pixel, and not resampled. */
  isPlain = false;
  /** From the pixels of its picture. */
  private readonly matrix = new Matrix();
  private image: CanvasImageSource | undefined;
  /** A sprite with `roundPixels` is copied from a cast, which is not made until it is in view. */
  private needsCast = false;
  private cast: CanvasImageSource | undefined;
  private edition = 0;
  private alpha = 0;

  /** Takes up how a sprite now looks. If that is any different, `spoil` is given the old box and the new. */
  follow(sprite: Sprite, placing: Matrix, alpha: number, spoil: (box: Rectangle) => void) {
    const { source, frame } = sprite.texture;
    const { minX, minY, maxX, maxY } = sprite.visualBounds;
    const next = scratch.set((maxX - minX) / frame.width, 0, 0, (maxY - minY) / frame.height, minX, minY);
    next.prepend(placing);
    // At its own size and square to the screen, it is copied to whole pixels, which is sharper and many times faster.
    const isAsDrawn = isSquare(next);
    const isPlain = isAsDrawn || sprite.roundPixels;
    if (isPlain) roundCorners(next, frame);
    const edition = editionOf(source);
    if (edition === this.edition && alpha === this.alpha && next.equals(this.matrix)) return false;

    spoil(this.box);
    const needsCast = isPlain && !isAsDrawn;
    Object.assign(this, { image: source.resource, isPlain, needsCast, cast: undefined, edition, alpha });
    const { a, b, c, d, tx, ty } = this.matrix.copyFrom(next);
    const [acrossX, acrossY, downX, downY] = [a * frame.width, b * frame.width, c * frame.height, d * frame.height];
    this.box
      .set(
        tx + Math.min(0, acrossX) + Math.min(0, downX),
        ty + Math.min(0, acrossY) + Math.min(0, downY),
        Math.abs(acrossX) + Math.abs(downX),
        Math.abs(acrossY) + Math.abs(downY),
      )
      .pad(isPlain ? 0 : 1)
      .ceil();
    spoil(this.box);
    return true;
  }

  /** Takes it off the canvas. */
  lift(spoil: (box: Rectangle) => void) {
    spoil(this.box);
    this.edition = 0;
    this.strip = undefined;
  }

  /** Draws it on a canvas that shows `view`. */
  print(context: CanvasRenderingContext2D, view: Rectangle) {
    const { image, matrix, box } = this;
    if (!image || box.isEmpty()) return;
    const [x, y] = [matrix.tx - view.x, matrix.ty - view.y];
    context.globalAlpha = Math.min(1, this.alpha);
    if (this.needsCast) {
      this.cast ??= castOf(image, this.edition, matrix.clone().translate(-box.x, -box.y), box);
      return context.drawImage(this.cast, box.x - view.x, box.y - view.y);
    }
    if (this.isPlain && matrix.a === 1 && matrix.d === 1) return context.drawImage(image, x, y);
    context.imageSmoothingEnabled = !this.isPlain;
    context.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, x, y);
    context.drawImage(image, 0, 0);
    context.resetTransform();
  }
}
