import { INK, type Sheet } from '../kit';
import { FLAME, NEON } from '../scenes/palette';
import { mix } from '../shapes';

const TWILIGHT = '#4a3468';

/** Lamps keep their glow, and the outline its weight. */
const UNDIMMED = new Set([INK, FLAME, NEON]);

/** Sinks drawings into the evening, so that the strongman and his fire are the brightest things in the camp. */
export function atDusk(sheet: Sheet, depthOf: (name: string) => number): Sheet {
  const dimmed = Object.entries(sheet).map(([name, sprite]) => {
    const dim = (colour: string) => (UNDIMMED.has(colour) ? colour : mix(colour, TWILIGHT, depthOf(name)));
    return [name, { ...sprite, svg: sprite.svg.replace(/#[0-9a-f]{6}/g, dim) }];
  });
  return Object.fromEntries(dimmed);
}
