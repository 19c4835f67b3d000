import { CanvasSource, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { scramble } from '../sim/random';
import { CELL, type Sheet } from './art';
import { clearWithin, overlap } from './damage';
import { drawNow } from './rehearsal';
import type { Easel } from './stage';
import { type Display, type Picture, PLANES, type Stamp } from './stamps';

/** About how many pixels wide a patch is: small enough to paint within a frame. */
const PATCH_PIXELS = 256;
/** Patches this many cells beyond the view are painted ahead, so that a pan does not need a whole row at once. */
const SPARE = 4;
/** A picture smaller than this many views is painted whole, and kept. */
const KEPT_WHOLE = 2;
/** Once a frame has spent this long on painting, outdated patches wait for the next. */
const PAINTING_MS = 3;

interface Patch {
  readonly cells: Rectangle;
  readonly sprite: Sprite;
  readonly source: CanvasSource;
  /** For each of its cells, of the stamps that touched it when it was painted. */
  hashes?: Int32Array;
  isStale: boolean;
}

/** A sprite's pixels, and where they go from its origin. */
interface Die {
  readonly number: number;
  readonly image: CanvasImageSource;
  readonly box: Rectangle;
}

const backToFront = (a: Stamp, b: Stamp) =>
  a.plane === b.plane ? a.depth - b.depth : PLANES.indexOf(a.plane) - PLANES.indexOf(b.plane);

const isUpright = ({ scaleX, scaleY, rotation }: Stamp) => scaleX === 1 && scaleY === 1 && rotation === 0;

const fold = (hash: number, figure: number) => scramble(hash + Math.round(figure * 256));

/**
 * Shows a picture of any size as still, square patches of canvas. Only those near the view exist, and a cell is painted
 * again only when its own stamps have changed, so a frame costs the same however much is drawn.
 */
export class Patchwork implements Display {
  readonly root = new Container();
  private readonly patches = new Map<string, Patch>();
  private readonly dies = new Map<string, Die>();
  /** The size of a cell as the patches were painted. */
  private cellPixels = Number.POSITIVE_INFINITY;
  /** The view, in cells, for as long as every patch in and near it is up to date. */
  private covered: Rectangle | undefined;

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
    this.covered = undefined;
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
    this.dies.clear();
    this.covered = undefined;
    this.cellPixels = Math.round(this.stage.world.scale.x * CELL);
  };

  private drop(key: string) {
    this.patches.get(key)?.sprite.destroy({ texture: true, textureSource: true });
    this.patches.delete(key);
  }

  /** The patches that touch some cells, each with its name. */
  private *gridOver(cells: Rectangle): Generator<[key: string, cells: Rectangle]> {
    const side = Math.ceil(PATCH_PIXELS / this.cellPixels);
    const { left, top, right, bottom } = cells
      .clone()
      .fit(this.cells.clone().pad(1))
      .scale(1 / side)
      .ceil();
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++)
        yield [`${column},${row}`, new Rectangle(column * side, row * side, side, side)];
    }
  }

  private coverView() {
    const { world, size } = this.stage;
    const pixels = world.scale.x * CELL;
    // During a zoom the patches are stretched, until it would take too many of them.
    if (pixels < this.cellPixels / 2) this.startAfresh();
    const view = new Rectangle(-world.x, -world.y, size.width, size.height).scale(1 / pixels);
    if (this.covered?.containsRect(view) && view.containsRect(this.covered)) return;
    const isSmall = this.cells.width * this.cells.height < KEPT_WHOLE * view.width * view.height;
    const ahead = isSmall ? this.cells.clone().pad(1) : view.clone().pad(Math.min(SPARE, PATCH_PIXELS / pixels));
    const near = new Map(this.gridOver(ahead));
    for (const key of this.patches.keys()) if (!near.has(key)) this.drop(key);

    const deadline = performance.now() + PAINTING_MS;
    for (const [key, cells] of near) if (!this.patches.has(key)) this.add(key, cells);
    const stale: Patch[] = [];
    for (const patch of this.patches.values()) {
      patch.sprite.visible = view.intersects(patch.cells);
      // A hole would show, so it cannot wait.
      if (patch.sprite.visible && !patch.hashes) this.paint(patch);
      if (patch.isStale) stale.push(patch);
    }
    const shown = stale.filter(({ sprite }) => sprite.visible);
    for (const patch of shown.length > 0 ? shown : stale.slice(0, 1)) {
      this.paint(patch);
      if (performance.now() > deadline) break;
    }
    this.covered = stale.some(({ isStale }) => isStale) ? undefined : view;
    if (!this.covered) this.stage.invalidate();
  }

  private add(key: string, cells: Rectangle) {
    const side = cells.width * this.cellPixels;
    const source = new CanvasSource({ width: side, height: side });
    const sprite = this.root.addChild(new Sprite(new Texture({ source })));
    sprite.position.set(cells.x * CELL, cells.y * CELL);
    sprite.scale.set(CELL / this.cellPixels);
    this.patches.set(key, { cells, sprite, source, isStale: true });
  }

  private dieOf(name: string): Die {
    let die = this.dies.get(name);
    if (!die) {
      const { source, trim, orig, defaultAnchor = { x: 0, y: 0 } } = this.sheet.texture(name);
      const box = [
        trim.x - defaultAnchor.x * orig.width,
        trim.y - defaultAnchor.y * orig.height,
        trim.width,
        trim.height,
      ];
      const pixels = box.map((units) => Math.round((units * this.cellPixels) / CELL));
      die = { number: this.dies.size, image: source.resource, box: new Rectangle(...pixels) };
      this.dies.set(name, die);
    }
    return die;
  }

  /** The cells of a patch that a stamp may touch, from its corner. */
  private reachOf(stamp: Stamp, { cells }: Patch) {
    const all = new Rectangle(0, 0, cells.width, cells.height);
    if (!isUpright(stamp)) return all;
    const { x, y, width, height } = this.dieOf(stamp.name).box;
    const [across, down] = this.spotOf(stamp, cells);
    return new Rectangle(across + x, down + y, width, height)
      .scale(1 / this.cellPixels)
      .ceil(1, 1e-6)
      .fit(all);
  }

  /** In pixels from the corner of some cells. */
  private spotOf({ x, y }: Stamp, cells: Rectangle) {
    const zoom = this.cellPixels / CELL;
    return [Math.round((x - cells.x * CELL) * zoom), Math.round((y - cells.y * CELL) * zoom)];
  }

  private hashOf({ name, x, y, scaleX, scaleY, rotation, alpha }: Stamp) {
    return [x, y, scaleX, scaleY, rotation, alpha].reduce(fold, fold(0, this.dieOf(name).number));
  }

  /** Paints the cells whose stamps are not those that they were last painted with. */
  private paint(patch: Patch) {
    const side = patch.cells.width;
    const reaches = new Map<Stamp, Rectangle>();
    const hashes = new Int32Array(side * side);
    for (const stamp of this.picture(patch.cells.clone().pad(1).fit(this.cells))) {
      const reach = this.reachOf(stamp, patch);
      if (reach.isEmpty()) continue;
      reaches.set(stamp, reach);
      const hash = this.hashOf(stamp);
      for (let y = reach.top; y < reach.bottom; y++)
        for (let x = reach.left; x < reach.right; x++) hashes[y * side + x] = scramble(hashes[y * side + x] + hash);
    }
    let changed: Rectangle | undefined;
    for (const [index, hash] of hashes.entries()) {
      if (hash === patch.hashes?.[index]) continue;
      const cell = new Rectangle(index % side, Math.floor(index / side), 1, 1);
      changed = changed?.enlarge(cell) ?? cell;
    }
    if (changed) {
      const stamps = [...reaches].flatMap(([stamp, reach]) => (overlap(reach, changed) ? stamp : []));
      this.print(stamps.sort(backToFront), patch, changed.scale(this.cellPixels));
    }
    patch.hashes = hashes;
    patch.isStale = false;
  }

  private print(stamps: readonly Stamp[], { cells, source }: Patch, part: Rectangle) {
    const context = source.context2D;
    context.save();
    clearWithin(context, part.x, part.y, part.width, part.height);
    for (const stamp of stamps) {
      const { name, scaleX, scaleY, rotation, alpha, isLight } = stamp;
      const { image, box } = this.dieOf(name);
      const [across, down] = this.spotOf(stamp, cells);
      context.globalAlpha = alpha;
      context.globalCompositeOperation = isLight ? 'source-atop' : 'source-over';
      if (!isUpright(stamp)) {
        const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
        context.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, across, down);
        context.drawImage(image, box.x, box.y, box.width, box.height);
        context.resetTransform();
      } else {
        context.drawImage(image, across + box.x, down + box.y, box.width, box.height);
      }
    }
    context.restore();
    source.update();
    drawNow(source);
  }
}
