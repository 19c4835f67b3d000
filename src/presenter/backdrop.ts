import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { CELL, type Sheet } from './art';
import { fittingBorder } from './canvas-limit';
import type { Easel } from './stage';
import type { Tiles } from './tiles';

/** Cells painted beyond the edge of the view, so that a pan seldom needs a repaint. */
const SPARE = 3;

/** No sprite spills over more cells than this. */
const REACH = 2;

/** Light and shade fall on the room, and not on the night around it. */
const LIGHTING = ['glow', 'wall-shadow', 'dusk', 'lamplight', 'sidelight'];

const covers = (outer: Rectangle, inner: Rectangle) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

/** The terrain in and near the view, painted on one canvas so that a frame copies it in one go. */
export class Backdrop {
  private readonly source = new CanvasSource({ width: 1, height: 1 });
  readonly sprite = new Sprite(new Texture({ source: this.source, dynamic: true }));
  private painted: { area: Rectangle; pixels: number } | undefined;

  constructor(
    private readonly stage: Easel,
    private readonly sheet: Sheet,
    private readonly tiles: Tiles,
  ) {
    stage.onRescale.add(this.invalidate);
    this.sprite.onRender = () => {
      if (!this.coversView) this.paint(this.areaInView(SPARE));
    };
  }

  readonly invalidate = () => {
    this.painted = undefined;
  };

  destroy() {
    this.stage.onRescale.delete(this.invalidate);
    this.sprite.destroy({ texture: true, textureSource: true });
  }

  /** During a zoom the old painting is stretched, for as long as it reaches the edges. */
  private get coversView() {
    if (!this.painted) return false;
    const { area, pixels } = this.painted;
    return covers(
      area
        .clone()
        .scale(this.cellPixels / pixels)
        .ceil(),
      this.areaInView(0),
    );
  }

  /** In pixels from the room's corner. Includes a row above the room and one below, for what sticks out. */
  private areaInView(spareCells: number): Rectangle {
    const { world, size } = this.stage;
    const { width, height } = this.tiles.plan;
    const pixels = this.cellPixels;
    return new Rectangle(-world.x, -world.y, size.width, size.height)
      .pad(fittingBorder(size, spareCells * pixels))
      .fit(new Rectangle(0, -pixels, width * pixels, (height + 2) * pixels));
  }

  private get cellPixels() {
    return Math.round(this.stage.world.scale.x * CELL);
  }

  private paint(area: Rectangle) {
    const { source, sprite, sheet, cellPixels: pixels } = this;
    const scale = this.stage.world.scale.x;
    source.resize(Math.max(1, area.width), Math.max(1, area.height));
    sprite.position.set(area.x / scale, area.y / scale);
    sprite.scale.set(1 / scale);

    const context = source.context2D;
    context.clearRect(0, 0, source.width, source.height);
    const textures = new Map<string, Texture>();
    let [x, y] = [0, 0];
    const stamp = (name: string, shift = 0) => {
      const texture = textures.get(name) ?? sheet.texture(name);
      textures.set(name, texture);
      const { trim, orig, defaultAnchor = { x: 0, y: 0 } } = texture;
      context.globalCompositeOperation = LIGHTING.includes(name) ? 'source-atop' : 'source-over';
      context.drawImage(
        texture.source.resource,
        Math.round((x + shift) * pixels - area.x + (trim.x - defaultAnchor.x * orig.width) * scale),
        Math.round((y + shift) * pixels - area.y + (trim.y - defaultAnchor.y * orig.height) * scale),
        trim.width * scale,
        trim.height * scale,
      );
    };
    const cells = area
      .clone()
      .scale(1 / pixels)
      .ceil();
    for (const coat of this.tiles.coats) {
      for (y = cells.top - REACH; y < cells.bottom + REACH; y++)
        for (x = cells.left - REACH; x < cells.right + REACH; x++) coat(x, y, stamp);
    }
    // Last of all, so that a painting that was cut short is begun again in the next frame.
    this.painted = { area, pixels };
  }
}
