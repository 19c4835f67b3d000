import { type Container, Sprite, Texture } from 'pixi.js';
import { expect } from 'vitest';
import type { Point } from '../sim/grid';
import type { Sheet } from './art';
import type { Kit } from './kit';
import type { Motion } from './motion';

/** Blank textures under the names of a real sheet. */
export function blankSheet(sprites: Record<string, object>): Sheet {
  const textures = new Map(Object.keys(sprites).map((label) => [label, new Texture({ label })]));
  const texture = (name: string) => textures.get(name) ?? expect.unreachable(`There is no sprite ${name}.`);
  const pins = (name: string) => (sprites[name] as { pins: Point[] })?.pins;
  return {
    names: [...textures.keys()],
    has: (name) => textures.has(name),
    texture,
    sprite: (name) => new Sprite(texture(name)),
    pins,
  };
}

/** Every sprite in sight, with its place, shape and strength. */
export function spritesInSight(kit: Kit): string[] {
  const seen: string[] = [];
  const visit = (node: Container) => {
    if (!node.visible || node.alpha === 0) return;
    if (node instanceof Sprite) {
      const figures = [...node.getGlobalTransform().toArray(), node.getGlobalAlpha()];
      seen.push(`${node.texture.label} ${figures.map((figure) => Math.round(figure * 100) + 0)}`);
    }
    node.children.forEach(visit);
  };
  [kit.ground, kit.standing, kit.air].forEach(visit);
  return seen.sort();
}

export function runMotion(motion: Motion, milliseconds: number) {
  const start = performance.now();
  for (let time = 0; time < milliseconds; time += 16) motion.advance(start + time);
}
