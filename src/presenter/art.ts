import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Point } from '../sim/grid';
import type { Size } from './camera';
import { fittingScale } from './canvas-limit';
import { loadImage, loadLayout, type SpriteBox } from './sheets';

/** World units to a cell. */
export const CELL = 100;

/** Firefox rounds a scaled sheet's size up. Asking for a hair more of it keeps a rounding error from adding a pixel. */
const HAIR = 1 + 1e-6;

const LETTERING = { font: '600 31px Fredoka, system-ui, sans-serif', ink: '#33202e', height: 40 };

export interface Sheet {
  readonly names: readonly string[];
  has(name: string): boolean;
  /** Sized in world units, and anchored at the origin of its drawing: the top left of its cell. */
  texture(name: string): Texture;
  sprite(name: string): Sprite;
  /** The spots that its drawing marks, such as grips or joints. */
  pins(name: string): readonly Point[];
}

/** A sheet with the sprites of another added to it. */
export function joinSheets(sheet: Sheet, more: Sheet): Sheet {
  const holderOf = (name: string) => (more.has(name) ? more : sheet);
  return {
    names: [...sheet.names, ...more.names],
    has: (name) => holderOf(name).has(name),
    texture: (name) => holderOf(name).texture(name),
    sprite: (name) => holderOf(name).sprite(name),
    pins: (name) => holderOf(name).pins(name),
  };
}

/** Fills a canvas with an area of a drawing, given from the top left of its box. */
type Paint = (context: CanvasRenderingContext2D, area: Rectangle, pixels: Size) => void;

interface Drawing {
  readonly paint: Paint;
  readonly box: Rectangle;
  readonly texture: Texture<CanvasSource>;
  scale: number;
}

function fromSheet(image: HTMLImageElement, [x, y, ...box]: SpriteBox): [Rectangle, Paint] {
  const paint: Paint = (context, area, { width, height }) =>
    context.drawImage(image, x + area.x, y + area.y, area.width * HAIR, area.height * HAIR, 0, 0, width, height);
  return [new Rectangle(...box), paint];
}

function fromWords(words: string): [Rectangle, Paint] {
  const { font, ink, height } = LETTERING;
  const ruler = Object.assign(new CanvasSource({ width: 1, height: 1 }).context2D, { font });
  const width = Math.ceil(ruler.measureText(words).width) + 2;
  const paint: Paint = (context, area, pixels) => {
    const scale = pixels.width / area.width;
    context.save();
    context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
    Object.assign(context, { font, fillStyle: ink }).fillText(words, 1, height * 0.76);
    context.restore();
  };
  return [new Rectangle(-width / 2, -height / 2, width, height), paint];
}

/** Vector sheets as textures, each drawn on first use at the very size it is shown, so they are sharp at any zoom. */
export class Art {
  private readonly drawings = new Map<string, Drawing>();
  private readonly byTexture = new WeakMap<Texture, Drawing>();
  /** Device pixels to a world unit. */
  scale = 0.5;

  async load(sheet: string): Promise<Sheet> {
    const [{ frames, pins }, image] = await Promise.all([loadLayout(sheet), loadImage(sheet)]);
    // A figure asks for its parts in every frame, and putting their keys together each time is slow.
    const textures = new Map<string, Texture>();
    const find = (name: string) => {
      const key = `${sheet}/${name}`;
      if (!frames[name]) throw new Error(`There is no sprite ${key}.`);
      const { texture } = this.drawings.get(key) ?? this.add(key, ...fromSheet(image, frames[name]));
      textures.set(name, texture);
      return texture;
    };
    const texture = (name: string) => {
      const found = textures.get(name) ?? find(name);
      this.sharpen(found);
      return found;
    };
    return {
      names: Object.keys(frames),
      has: (name) => name in frames,
      texture,
      sprite: (name) => new Sprite(texture(name)),
      pins: (name) => pins[name],
    };
  }

  /** A way to write in the game's own face, or in the system's if that does not arrive. Words are centred on their origin. */
  async loadLettering(): Promise<(words: string) => Sprite> {
    await document.fonts.load(LETTERING.font).catch(() => {});
    return (words) => {
      const key = `words/${words}`;
      const { texture } = this.drawings.get(key) ?? this.add(key, ...fromWords(words));
      this.sharpen(texture);
      return new Sprite(texture);
    };
  }

  private add(key: string, box: Rectangle, paint: Paint): Drawing {
    const { left, top, width, height } = box;
    const texture = new Texture({
      label: key,
      source: new CanvasSource({ width: 1, height: 1 }),
      frame: new Rectangle(),
      orig: new Rectangle(0, 0, width, height),
      trim: new Rectangle(),
      defaultAnchor: { x: -left / width, y: -top / height },
    });
    const drawing = { paint, box, texture, scale: 0 };
    this.drawings.set(key, drawing);
    this.byTexture.set(texture, drawing);
    return drawing;
  }

  /** Redraws a texture if it was drawn for another scale. */
  sharpen(texture: Texture) {
    const drawing = this.byTexture.get(texture);
    if (!drawing || drawing.scale === this.scale) return;
    drawing.scale = this.scale;
    const { left, top, width, height } = drawing.box;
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
    drawing.paint(source.context2D, texture.trim, texture.frame);
    source.update();
  }

  /** Marks every texture as needing to be drawn again, as after a lost graphics context. */
  forget() {
    for (const drawing of this.drawings.values()) drawing.scale = 0;
  }
}
