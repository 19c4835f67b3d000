import fc from 'fast-check';
import { Matrix, Sprite, Texture, TextureSource } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { Imprint } from './imprint';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test('a sprite with roundPixels is copied to whole pixels, within half of one of its place', () => {
  const texture = new Texture({ source: new TextureSource({ width: 55, height: 28 }) });
  const holds = fc.property(between(0.3, 2), between(-4, 4), between(-99, 99), (size, turn, place) => {
    const sprite = new Sprite({ texture, anchor: 0.5, roundPixels: true });
    const imprint = new Imprint();
    imprint.follow(sprite, new Matrix().scale(size, 1).rotate(turn).translate(place, -place), 1, () => {});
    const { x, y, width, height } = imprint.box;
    expect(imprint.isPlain).toBe(true);
    expect(Math.abs(x + width / 2 - place)).toBeLessThan(0.501);
    expect(Math.abs(y + height / 2 + place)).toBeLessThan(0.501);
    expect(Math.abs(width - 55 * size * Math.abs(Math.cos(turn)) - 28 * Math.abs(Math.sin(turn)))).toBeLessThan(1.001);
  });
  fc.assert(holds, { seed: 1 });
});
