import { CanvasSource, type Container, Rectangle } from 'pixi.js';
import type { Size } from './camera';
import { clearWithin, Damage, overlap } from './damage';
import { DisplayList } from './display-list';

/** Drawing a sprite takes about as long as sliding this many pixels along. */
const PIXELS_A_SPRITE = 3000;

/** Keeps a canvas showing a tree of sprites, by painting only where this frame differs from the last. */
export class Painter {
  private readonly context = new CanvasSource({ width: 1, height: 1 }).context2D;
  readonly canvas = this.context.canvas;
  private readonly spare = new CanvasSource({ width: 1, height: 1 });
  private readonly list = new DisplayList();
  /** What the canvas holds, in pixels from the board's corner. */
  private shown: Rectangle | undefined;

  /** Empties the canvas too. */
  resize({ width, height }: Size) {
    Object.assign(this.canvas, { width, height });
    this.forget();
  }

  /** Has the next frame painted whole. */
  forget() {
    this.list.forget();
    this.shown = undefined;
  }

  /** `world` may be scaled, and moved by whole pixels. Gives the parts that it painted, in pixels from the board's corner. */
  paint(world: Container): readonly Rectangle[] {
    const { context, canvas, shown } = this;
    const view = new Rectangle(-world.x, -world.y, canvas.width, canvas.height);
    const damage = new Damage(view);
    // So that a painting that is cut short is begun afresh.
    this.shown = undefined;
    const strips = this.list.take(world, view, damage);
    const sprites = strips.reduce((count, { imprints }) => count + imprints.length, 0);
    const isStill = shown?.x === view.x && shown.y === view.y;
    const slides = !isStill && shown?.intersects(view) && sprites * PIXELS_A_SPRITE > view.width * view.height;
    if (shown && slides) damage.addAllBut(shown.clone().fit(view));
    else if (!isStill) damage.add(view);
    // A resampled sprite rounds differently at another place on the canvas, and on each side of a cut.
    const resampled = strips.flatMap((strip) => strip.resampled);
    if (slides) for (const box of resampled) damage.add(box);
    damage.takeInWhole(resampled);
    if (shown && slides && !damage.isTotal) this.slide(shown.x - view.x, shown.y - view.y);
    for (const part of damage.parts) {
      context.save();
      clearWithin(context, part.x - view.x, part.y - view.y, part.width, part.height);
      for (const { box, imprints } of strips)
        if (overlap(box, part))
          for (const imprint of imprints) if (overlap(imprint.box, part)) imprint.print(context, view);
      context.restore();
    }
    this.shown = view;
    return damage.parts;
  }

  /** After a pan over a crowd, moves what is still in view instead of painting it. */
  private slide(across: number, down: number) {
    const { context, canvas } = this;
    // Drawing a canvas on itself is five times slower than going by way of another.
    const { width, height } = canvas;
    this.spare.resize(width, height);
    const spare = this.spare.context2D;
    // Copying needs no clearing first, and blends nothing.
    spare.globalCompositeOperation = context.globalCompositeOperation = 'copy';
    spare.drawImage(canvas, 0, 0);
    context.drawImage(spare.canvas, across, down);
    context.globalCompositeOperation = 'source-over';
  }
}
