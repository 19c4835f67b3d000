import { CanvasSource, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { CELL, type Sheet } from './art';
import type { Easel } from './stage';
import { type Display, type Picture, PLANES, type Stamp } from './stamps';

/** About how many pixels wide a patch is: small enough to paint within a frame. */
const PATCH_PIXELS = 256;

interface Patch {
  readonly cells: Rectangle;
  readonly sprite: Sprite;
  readonly source: CanvasSource;
  painted: readonly Stamp[];
  isStale: boolean;
}

const isSameStamp = (a: Stamp, b: Stamp) =>
  a.name === b.name &&
  a.x === b.x &&
  a.y === b.y &&
  a.scaleX === b.scaleX &&
  a.scaleY === b.scaleY &&
  a.rotation === b.rotation &&
  a.alpha === b.alpha;

const backToFront = (a: Stamp, b: Stamp) =>
  a.plane === b.plane ? a.depth - b.depth : PLANES.indexOf(a.plane) - PLANES.indexOf(b.plane);

/**
 * Shows a picture of any size as still, square patches of canvas. Only those in view exist, and one is painted again
 * only when its own stamps have changed, so a frame costs the same however much is drawn.
 */
export class Patchwork implements Display {
  readonly root = new Container();
  private readonly patches = new Map<string, Patch>();
  /** The size of a cell as the patches were painted. */
  private cellPixels = Number.POSITIVE_INFINITY;

  constructor(
    private readonly stage: Easel,
    private readonly sheet: Sheet,
    private readonly cells: Rectangle,
    private readonly picture: Picture,
  ) {
    stage.onRescale.add(this.startAfresh);
    this.root.onRender = () => this.coverView();
  }

  redraw(cells?: Rectangle) {
    const reached = cells?.clone().pad(1);
    for (const patch of this.patches.values()) patch.isStale ||= reached?.intersects(patch.cells) ?? true;
  }

  animate() {}

  destroy() {
    this.stage.onRescale.delete(this.startAfresh);
    this.startAfresh();
    this.root.destroy();
  }

  private readonly startAfresh = () => {
    for (const key of this.patches.keys()) this.drop(key);
    this.cellPixels = Math.round(this.stage.world.scale.x * CELL);
  };

  private drop(key: string) {
    this.patches.get(key)?.sprite.destroy({ texture: true, textureSource: true });
    this.patches.delete(key);
  }

  private coverView() {
    const { world, size } = this.stage;
    const pixels = world.scale.x * CELL;
    // During a zoom the patches are stretched, until it would take too many of them.
    if (pixels < this.cellPixels / 2) this.startAfresh();
    const side = Math.ceil(PATCH_PIXELS / this.cellPixels);
    const view = new Rectangle(-world.x, -world.y, size.width, size.height)
      .scale(1 / pixels)
      .fit(this.cells.clone().pad(1));
    const near = view.clone().pad(side);
    for (const [key, { cells, sprite }] of this.patches) {
      sprite.visible = view.intersects(cells);
      if (!near.intersects(cells)) this.drop(key);
    }
    const { left, top, right, bottom } = view.scale(1 / side).ceil();
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const key = `${column},${row}`;
        const patch = this.patches.get(key) ?? this.add(key, new Rectangle(column * side, row * side, side, side));
        if (patch.isStale) this.paint(patch);
      }
    }
  }

  private add(key: string, cells: Rectangle): Patch {
    const side = cells.width * this.cellPixels;
    const source = new CanvasSource({ width: side, height: side });
    const sprite = this.root.addChild(new Sprite(new Texture({ source })));
    sprite.position.set(cells.x * CELL, cells.y * CELL);
    sprite.scale.set(CELL / this.cellPixels);
    const patch = { cells, sprite, source, painted: [], isStale: true };
    this.patches.set(key, patch);
    return patch;
  }

  private paint(patch: Patch) {
    const { cells, source, painted } = patch;
    const stamps = this.picture(cells.clone().pad(1).fit(this.cells));
    patch.isStale = false;
    patch.painted = stamps;
    if (stamps.length === painted.length && stamps.every((stamp, index) => isSameStamp(stamp, painted[index]))) return;

    const context = source.context2D;
    const zoom = this.cellPixels / CELL;
    const textures = new Map<string, Texture>();
    context.resetTransform();
    context.clearRect(0, 0, source.width, source.height);
    for (const { name, x, y, scaleX, scaleY, rotation, alpha } of stamps.toSorted(backToFront)) {
      const texture = textures.get(name) ?? this.sheet.texture(name);
      textures.set(name, texture);
      const { trim, orig, defaultAnchor = { x: 0, y: 0 } } = texture;
      const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
      const [across, down] = [(x - cells.x * CELL) * zoom, (y - cells.y * CELL) * zoom];
      context.setTransform(
        cos * scaleX,
        sin * scaleX,
        -sin * scaleY,
        cos * scaleY,
        Math.round(across),
        Math.round(down),
      );
      context.globalAlpha = alpha;
      context.drawImage(
        texture.source.resource,
        Math.round((trim.x - defaultAnchor.x * orig.width) * zoom),
        Math.round((trim.y - defaultAnchor.y * orig.height) * zoom),
        Math.round(trim.width * zoom),
        Math.round(trim.height * zoom),
      );
    }
  }
}
