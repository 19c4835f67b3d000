import { Bounds, CanvasSource, type Container, Matrix, Rectangle, Sprite } from 'pixi.js';
import type { Size } from './camera';
import { childrenIn } from './crowd';
import { Damage } from './damage';
import { Imprint } from './imprint';

/** Keeps a canvas showing a tree of sprites, by painting only where this frame differs from the last. */
export class Painter {
  private readonly context = new CanvasSource({ width: 1, height: 1 }).context2D;
  readonly canvas = this.context.canvas;
  private readonly imprints = new Map<Sprite, Imprint>();
  /** One for each depth of the tree, so that going through it makes no garbage. */
  private readonly matrices = [new Matrix()];
  /** What the canvas holds, in pixels from the board's corner. */
  private shown: Rectangle | undefined;
  private frame = 0;

  /** Empties the canvas too. */
  resize({ width, height }: Size) {
    Object.assign(this.canvas, { width, height });
    this.shown = undefined;
  }

  /** `world` may be scaled, and moved by whole pixels. */
  paint(world: Container) {
    const { context, canvas, shown } = this;
    const view = new Rectangle(-world.x, -world.y, canvas.width, canvas.height);
    const damage = new Damage(view);
    // So that a painting that is cut short is begun afresh.
    this.shown = undefined;
    const imprints = this.survey(world, view, damage);
    damage.addAllBut(shown?.intersects(view) ? shown.clone().fit(view) : new Rectangle(view.x, view.y));
    // Resampled in part, a sprite would round differently on each side of the cut.
    damage.takeInWhole(imprints.filter(({ isPlain }) => !isPlain).map(({ box }) => box));
    if (shown && !damage.isTotal) this.slide(shown.x - view.x, shown.y - view.y);
    for (const part of damage.parts) {
      const area = [part.x - view.x, part.y - view.y, part.width, part.height] as const;
      context.save();
      context.beginPath();
      context.rect(...area);
      context.clip();
      context.clearRect(...area);
      for (const imprint of imprints) if (imprint.box.intersects(part)) imprint.print(context, view);
      context.restore();
    }
    this.shown = view;
  }

  /** After a pan, moves what is still in view instead of painting it. */
  private slide(across: number, down: number) {
    const { context, canvas } = this;
    if (across === 0 && down === 0) return;
    context.save();
    context.globalCompositeOperation = 'copy';
    context.drawImage(canvas, across, down);
    context.restore();
  }

  /** Lists what is in view from back to front, and adds to `damage` whatever has come, gone or changed. */
  private survey(world: Container, view: Rectangle, damage: Damage): Imprint[] {
    const { imprints, matrices } = this;
    const frame = ++this.frame;
    const found: Imprint[] = [];
    const spoil = (box: Rectangle) => damage.add(box);
    let latestTurn = 0;
    const note = (sprite: Sprite, placing: Matrix, alpha: number) => {
      let imprint = imprints.get(sprite);
      if (!imprint) {
        imprint = new Imprint();
        imprints.set(sprite, imprint);
      }
      if (!imprint.follow(sprite, placing, alpha, spoil)) {
        // It is as it was, but may have come to the front of another.
        if (imprint.turn < latestTurn) spoil(imprint.box);
        else latestTurn = imprint.turn;
      }
      imprint.frame = frame;
      imprint.turn = found.push(imprint);
    };
    let depth = 0;
    const localView = () => {
      const bounds = new Bounds(view.left, view.top, view.right, view.bottom);
      bounds.applyMatrix(matrices[depth].clone().invert());
      return bounds.rectangle;
    };
    const visitChildren = (node: Container, alpha: number) => {
      for (const child of childrenIn(node, localView)) {
        if (!child.visible || child.alpha <= 0) continue;
        child.onRender?.(undefined as never);
        child.updateLocalTransform();
        matrices[++depth] ??= new Matrix();
        matrices[depth].appendFrom(child.localTransform, matrices[depth - 1]);
        if (child instanceof Sprite) note(child, matrices[depth], alpha * child.alpha);
        if (child.children.length > 0) visitChildren(child, alpha * child.alpha);
        depth--;
      }
    };
    matrices[0].set(world.scale.x, 0, 0, world.scale.y, 0, 0);
    visitChildren(world, 1);
    for (const [sprite, imprint] of imprints) {
      if (imprint.frame === frame) continue;
      spoil(imprint.box);
      imprints.delete(sprite);
    }
    return found;
  }
}
