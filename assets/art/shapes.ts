import { INK, OUTLINE } from './kit';

export const rect = (x: number, y: number, width: number, height: number, fill: string, radius = 0, more = '') =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}"${radius ? ` rx="${radius}"` : ''} fill="${fill}" ${more}/>`;

export const ellipse = (x: number, y: number, across: number, down: number, fill: string, more = '') =>
  `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${fill}" ${more}/>`;

export const circle = (x: number, y: number, radius: number, fill: string, more = '') =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${more}/>`;

export const path = (d: string, fill: string, more = '') => `<path d="${d}" fill="${fill}" ${more}/>`;

/** An unfilled stroke with round ends. */
export const line = (d: string, colour = INK, width = 4, more = '') =>
  path(d, 'none', `stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" ${more}`);

export const group = (attributes: string, ...parts: string[]) => `<g ${attributes}>${parts.join('')}</g>`;

export const outlined = (...parts: string[]) => group(OUTLINE, ...parts);

export const placed = (transform: string, ...parts: string[]) => group(`transform="${transform}"`, ...parts);

export const contactShadow = (x: number, y: number, across: number, down = across / 3) =>
  ellipse(x, y, across, down, INK, 'opacity=".25"');

/** Blends two `#rrggbb` colours; `share` is how much of the second. */
export function mix(first: string, second: string, share: number): string {
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const blended = [1, 3, 5].map((at) => Math.round(channel(first, at) * (1 - share) + channel(second, at) * share));
  return `#${blended.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export const lit = (colour: string, share = 0.25) => mix(colour, '#fff6dd', share);

export const shaded = (colour: string, share = 0.25) => mix(colour, INK, share);
