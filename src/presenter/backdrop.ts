import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { CELL, type Sheet } from './art';
import type { Stage } from './stage';
import type { Tiles } from './tiles';

/** Cells painted beyond the edge of the view, so that a pan seldom needs a repaint. */
const SPARE = 3;

/** Light and shade fall on the room, and not on the night around it. */
const LIGHTING = ['glow', 'wall-shadow', 'dusk'];

const covers = (outer: Rectangle, inner: Rectangle) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

/** The terrain in and near the view, painted on one canvas so that a frame copies it in one go. */
export class Backdrop {
  private readonly source = new CanvasSource({ width: 1, height: 1 });
  readonly sprite = new Sprite(new Texture({ source: this.source, dynamic: true }));
  private painted: Rectangle | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly sheet: Sheet,
    private readonly tiles: Tiles,
  ) {
    stage.onRescale.add(this.invalidate);
    this.sprite.onRender = () => {
      if (!this.painted || !covers(this.painted, this.cellsInView(0))) this.paint(this.cellsInView(SPARE));
    };
  }

  readonly invalidate = () => {
    this.painted = undefined;
  };

  destroy() {
    this.stage.onRescale.delete(this.invalidate);
    this.sprite.destroy({ texture: true, textureSource: true });
  }

  /** Includes a row above the room and one below, for what sticks out. */
  private cellsInView(spare: number): Rectangle {
    const { world, camera } = this.stage;
    const { width, height } = this.tiles.plan;
    const pixels = world.scale.x * CELL;
    const across = (camera.viewport.width * devicePixelRatio) / pixels;
    const down = (camera.viewport.height * devicePixelRatio) / pixels;
    const view = new Rectangle(-world.x / pixels, -world.y / pixels, across, down);
    return view
      .ceil()
      .pad(spare)
      .fit(new Rectangle(0, -1, width, height + 2));
  }

  private paint(cells: Rectangle) {
    const { source, sprite, sheet } = this;
    const scale = this.stage.world.scale.x;
    const pixels = Math.round(scale * CELL);
    source.resize(Math.max(1, cells.width * pixels), Math.max(1, cells.height * pixels));
    sprite.position.set(cells.x * CELL, cells.y * CELL);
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
        Math.round((x - cells.x + shift) * pixels + (trim.x - defaultAnchor.x * orig.width) * scale),
        Math.round((y - cells.y + shift) * pixels + (trim.y - defaultAnchor.y * orig.height) * scale),
        trim.width * scale,
        trim.height * scale,
      );
    };
    for (const coat of this.tiles.coats) {
      for (y = cells.top - 1; y <= cells.bottom; y++) for (x = cells.left - 1; x <= cells.right; x++) coat(x, y, stamp);
    }
    // Last of all, so that a painting that was cut short is begun again in the next frame.
    this.painted = cells;
  }
}
