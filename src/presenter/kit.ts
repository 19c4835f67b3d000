import { Container, type Sprite, type Texture } from 'pixi.js';
import { FACINGS, type Facing, OFFSETS, type Point } from '../sim/grid';
import { CELL, type Sheet } from './art';
import type { Motion } from './motion';
import { playSound } from './sound';

export const MIDDLE = CELL / 2;

/** What the parts of a scene are drawn with, and on. */
export class Kit {
  /** Flat on the floor. */
  readonly ground = new Container();
  /** Whatever stands up, sorted from back to front. */
  readonly standing = new Container({ sortableChildren: true });
  /** Above everything: sparks, guides and hints. */
  readonly air = new Container();

  constructor(
    readonly things: Sheet,
    readonly stage: {
      readonly motion: Motion;
      readonly reducedMotion: boolean;
      readonly isFilmed?: boolean;
      shake?(across: number, down: number): void;
    },
  ) {}

  playSound(name: string, bank: string, pitch?: number) {
    if (!this.stage.isFilmed) playSound(name, bank, pitch);
  }

  /** Adds one of the things to `parent`. */
  draw(parent: Container, name: string, x = 0, y = 0, scale = 1): Sprite {
    const sprite = parent.addChild(this.things.sprite(name));
    sprite.position.set(x, y);
    sprite.scale.set(scale);
    return sprite;
  }

  /** Adds a small picture of a thing that fills a cell, centred on a spot. */
  drawIcon(parent: Container, name: string, x: number, y: number, scale: number) {
    return this.draw(parent, name, x - MIDDLE * scale, y - (MIDDLE + 3) * scale, scale);
  }
}

/** Puts a node on a cell, or between cells. `depth` orders those in one row. */
export function place(node: Container, [x, y]: Point, depth = 0) {
  node.position.set(x * CELL, y * CELL);
  node.zIndex = y * CELL + depth;
}

export function nodeAt(parent: Container, at: Point, depth = 0): Container {
  const node = parent.addChild(new Container());
  place(node, at, depth);
  return node;
}

/** A sprite keeps its old anchor unless told otherwise. */
export function setTexture(sprite: Sprite, texture: Texture) {
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
}

export const pointKey = ([x, y]: Point) => `${x},${y}`;

export const offsetOf = (facing: Facing): Point => OFFSETS[FACINGS.indexOf(facing)];

export const facingTowards = ([x, y]: Point, [toX, toY]: Point): Facing =>
  FACINGS[OFFSETS.findIndex(([across, down]) => x + across === toX && y + down === toY)];

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export const between = (from: Point, to: Point, share: number): Point => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
];

export const shifted = ([x, y]: Point, [across, down]: Point, cells: number): Point => [
  x + across * cells,
  y + down * cells,
];

/** Progress in sixtieths of a second, so that a sprite goes through the same shapes every time and their casts serve again. */
export function byFrames(progress: number, duration: number) {
  const frames = Math.ceil((60 * duration) / 1000);
  return Math.round(progress * frames) / frames;
}

/** Rises from 0 to 1 and falls back. */
export const hump = (progress: number) => 4 * progress * (1 - progress);

/** Swings to and fro, dying away. */
export const wobble = (progress: number, swings: number) => Math.sin(progress * swings * Math.PI) * (1 - progress);
