import { INK, OUTLINE } from '../kit';
import { line, path } from '../shapes';

export const NIGHT = '#241a2b';
export const PARCHMENT = '#f8ecd2';
export const WHITE = '#fffaf0';
export const RED = '#d9483b';
export const GOLD = '#f2b632';
export const TEAL = '#2f9c95';
export const BLUE = '#3f86e0';
export const GREEN = '#4fae4a';
export const WOOD = '#d18f4b';
export const DARK_WOOD = '#7d4a32';
export const IRON = '#565670';
export const STEEL = '#b4bccb';
export const STONE = '#b9b0ab';
export const BRASS = '#d9a441';
export const HEMP = '#b98f62';
export const NEON = '#6ff2dd';

/** A filled outline. The planes go between fill and outline, so they may run up to the edge. */
export const solid = (d: string, colour: string, ...planes: string[]) =>
  planes.length > 0 ? path(d, colour) + planes.join('') + path(d, 'none', OUTLINE) : path(d, colour, OUTLINE);

/** A stroke with an outline of its own. */
export const rod = (d: string, colour: string, width: number, edge = 4) =>
  line(d, INK, width + 2 * edge) + line(d, colour, width);

export const glint = (d: string, width = 4) => line(d, WHITE, width, 'opacity=".75"');

/** Path data for a rectangle with round corners. */
export function slab(x: number, y: number, width: number, height: number, radius: number): string {
  const [r, across, down] = [radius, width - 2 * radius, height - 2 * radius];
  return `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r}-${r} ${r}h${-across}q-${r} 0-${r}-${r}v${-down}q0-${r} ${r}-${r}z`;
}

/** Path data for a circle. */
export const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** Path data for an opening with a round head, standing on `foot`. */
export const arch = (x: number, foot: number, width: number, height: number) =>
  `M${x} ${foot}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${foot}z`;

/** Path data for a ring of corners round the origin, whose distances repeat `radii`. */
export function spiked(count: number, ...radii: number[]): string {
  const corners = Array.from({ length: count * radii.length }, (_, index) => {
    const angle = (2 * Math.PI * index) / (count * radii.length);
    const radius = radii[index % radii.length];
    return `${Math.round(Math.sin(angle) * radius)} ${Math.round(-Math.cos(angle) * radius)}`;
  });
  return `M${corners.join(' ')}z`;
}

/** Round dots, given as `x y` pairs. */
export const dots = (colour: string, size: number, ...places: string[]) =>
  line(places.map((place) => `M${place}h0`).join(''), colour, size);

export const each = <Item>(items: readonly Item[], draw: (item: Item, index: number) => string) =>
  items.map(draw).join('');

/** The box of a sprite that is drawn round the origin. */
export const centred = (radius: number) => [-radius, -radius, 2 * radius, 2 * radius] as const;
