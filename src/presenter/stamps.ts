import type { Rectangle, Sprite } from 'pixi.js';
import { type Kit, setTexture } from './kit';

/** The kit's containers, from the bottom up. */
export const PLANES = ['ground', 'standing', 'air'] as const;
export type Plane = (typeof PLANES)[number];

/** One use of a sprite, as plain data. Places are in world units. */
export interface Stamp {
  name: string;
  plane: Plane;
  /** Orders a plane from back to front. Equals are drawn in the order given. */
  depth: number;
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  rotation: number;
  alpha: number;
  /** Falls only on what is already there. A patchwork alone can show that. */
  isLight?: boolean;
  /** How it differs at each moment, if it keeps moving. */
  move: ((seconds: number) => Partial<Stamp>) | undefined;
}

/** Gives all that is drawn on a rectangle of cells. No stamp reaches more than a cell beyond its own. */
export type Picture = (cells: Rectangle) => Stamp[];

/** Keeps a picture on the stage. */
export interface Display {
  /** Call when the picture has changed, on these cells or anywhere. */
  redraw(cells?: Rectangle): void;
  animate(seconds: number): void;
}

/** Too small to change the order of two depths. */
const TIE_BREAK = 1e-6;

function dress(kit: Kit, sprite: Sprite, stamp: Stamp, seconds: number) {
  const { name, x, y, scaleX, scaleY, rotation, alpha } = stamp.move ? { ...stamp, ...stamp.move(seconds) } : stamp;
  setTexture(sprite, kit.things.texture(name));
  sprite.position.set(x, y);
  sprite.scale.set(scaleX, scaleY);
  sprite.rotation = rotation;
  sprite.alpha = alpha;
}

/** Shows a picture as a sprite for each stamp, so that it can move and be walked behind. Each costs time in every frame. */
export class SpriteDisplay implements Display {
  private readonly sprites: Record<Plane, Sprite[]> = { ground: [], standing: [], air: [] };
  private moving: [Sprite, Stamp][] = [];
  private seconds = 0;

  constructor(
    private readonly kit: Kit,
    private readonly cells: Rectangle,
    private readonly picture: Picture,
  ) {}

  redraw() {
    const { kit } = this;
    const stamps = this.picture(this.cells);
    this.moving = [];
    for (const plane of PLANES) {
      const sprites = this.sprites[plane];
      const wanted = stamps.filter((stamp) => stamp.plane === plane);
      for (const spare of sprites.splice(wanted.length)) spare.removeFromParent();
      wanted.forEach((stamp, index) => {
        sprites[index] ??= kit.draw(kit[plane], stamp.name);
        // On the ground and in the air, whatever else is there goes over the picture.
        sprites[index].zIndex = stamp.depth + (index - wanted.length) * TIE_BREAK;
        dress(kit, sprites[index], stamp, this.seconds);
        if (stamp.move) this.moving.push([sprites[index], stamp]);
      });
    }
  }

  animate(seconds: number) {
    this.seconds = seconds;
    for (const [sprite, stamp] of this.moving) dress(this.kit, sprite, stamp, seconds);
  }
}
