import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { fittingScale } from './canvas-limit';
import { loadImage, loadLayout, type SpriteBox } from './sheets';

/** World units to a cell. */
export const CELL = 100;

/** Firefox rounds a scaled sheet's size up. Asking for a hair more of it keeps a rounding error from adding a pixel. */
const HAIR = 1 + 1e-6;

export interface Sheet {
  has(name: string): boolean;
  /** Sized in world units, and anchored at the origin of its drawing: the top left of its cell. */
  texture(name: string): Texture;
  sprite(name: string): Sprite;
}

interface Drawing {
  readonly image: HTMLImageElement;
  readonly frame: SpriteBox;
  readonly texture: Texture<CanvasSource>;
  scale: number;
}

/** Vector sheets as textures, each drawn on first use at the very size it is shown, so they are sharp at any zoom. */
export class Art {
  private readonly drawings = new Map<string, Drawing>();
  private readonly byTexture = new WeakMap<Texture, Drawing>();
  /** Device pixels to a world unit. */
  scale = 0.5;

  async load(sheet: string): Promise<Sheet> {
    const [{ frames }, image] = await Promise.all([loadLayout(sheet), loadImage(sheet)]);
    const texture = (name: string) => {
      const key = `${sheet}/${name}`;
      if (!frames[name]) throw new Error(`There is no sprite ${key}.`);
      const drawing = this.drawings.get(key) ?? this.add(key, image, frames[name]);
      this.sharpen(drawing.texture);
      return drawing.texture;
    };
    return { has: (name) => name in frames, texture, sprite: (name) => new Sprite(texture(name)) };
  }

  private add(key: string, image: HTMLImageElement, frame: SpriteBox): Drawing {
    const [, , left, top, width, height] = frame;
    const texture = new Texture({
      label: key,
      source: new CanvasSource({ width: 1, height: 1 }),
      frame: new Rectangle(),
      orig: new Rectangle(0, 0, width, height),
      trim: new Rectangle(),
      defaultAnchor: { x: -left / width, y: -top / height },
    });
    const drawing = { image, frame, texture, scale: 0 };
    this.drawings.set(key, drawing);
    this.byTexture.set(texture, drawing);
    return drawing;
  }

  /** Redraws a texture if it was drawn for another scale. */
  sharpen(texture: Texture) {
    const drawing = this.byTexture.get(texture);
    if (!drawing || drawing.scale === this.scale) return;
    drawing.scale = this.scale;
    const [x, y, left, top, width, height] = drawing.frame;
    const scale = fittingScale({ width, height }, this.scale);
    // Grown to whole pixels, so that a sprite at rest is copied to the screen and not resampled.
    const snap = (from: number, size: number) => {
      const first = Math.floor(from * scale + 1e-6);
      return [first / scale - from, Math.ceil((from + size) * scale - 1e-6) - first];
    };
    const [marginX, pixelsX] = snap(left, width);
    const [marginY, pixelsY] = snap(top, height);
    const { source } = drawing.texture;
    source.resize(pixelsX, pixelsY);
    texture.frame.set(0, 0, pixelsX, pixelsY);
    texture.trim.set(marginX, marginY, pixelsX / scale, pixelsY / scale);
    texture.updateUvs();
    source.context2D.clearRect(0, 0, pixelsX, pixelsY);
    source.context2D.drawImage(
      drawing.image,
      x + marginX,
      y + marginY,
      (pixelsX / scale) * HAIR,
      (pixelsY / scale) * HAIR,
      0,
      0,
      pixelsX,
      pixelsY,
    );
  }

  /** Marks every texture as needing to be drawn again, as after a lost graphics context. */
  forget() {
    for (const drawing of this.drawings.values()) drawing.scale = 0;
  }
}
