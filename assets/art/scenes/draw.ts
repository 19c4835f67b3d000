import { INK } from '../kit';
import { circle, group, line, path, placed } from '../shapes';

export const at = (x: number, y: number, ...parts: string[]) => placed(`translate(${x} ${y})`, ...parts);

export const sized = (x: number, y: number, scale: number, ...parts: string[]) =>
  placed(`translate(${x} ${y})scale(${scale})`, ...parts);

export const turned = (x: number, y: number, degrees: number, ...parts: string[]) =>
  placed(`translate(${x} ${y})rotate(${degrees})`, ...parts);

/** Mirrors left to right within a frame this wide, or about the origin. */
export const flipped = (drawing: string, width = 0) => placed(`matrix(-1 0 0 1 ${width} 0)`, drawing);

export const paired = (drawing: string, width = 0) => drawing + flipped(drawing, width);

export const faint = (opacity: number, ...parts: string[]) => group(`opacity="${opacity}"`, ...parts);

export const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Stands a copy of a drawing at each of several places along one level. */
export const along = (places: number[], y: number, drawing: string) => places.map((x) => at(x, y, drawing)).join('');

/** For a patch of light or shade inside an outlined group. */
export const BARE = 'stroke="none"';

/** A thick stroke with an outline of its own. */
export const cord = (d: string, colour: string, width: number, edge = 4) =>
  line(d, INK, width + edge * 2) + line(d, colour, width);

/** A whole number below `limit` that looks random and is the same in every build. */
export const scatter = (seed: number, limit: number) =>
  Math.floor((Math.abs(Math.sin(seed * 12.9898 + limit) * 43758.5453) % 1) * limit);

/** The point at a distance from the origin, so many turns clockwise from straight up. */
export const polar = (radius: number, turns: number) =>
  `${Math.round(radius * Math.sin(turns * 2 * Math.PI))} ${Math.round(-radius * Math.cos(turns * 2 * Math.PI))} `;

export const starPath = (outer: number, inner = outer / 2, points = 5) =>
  `M${times(points * 2, (corner) => polar(corner % 2 ? inner : outer, corner / points / 2))}Z`;

export function cogPath(radius: number, teeth: number, depth: number) {
  const corner = (index: number) => polar(index % 4 < 2 ? radius : radius - depth, (index - 0.5) / teeth / 4);
  return `M${times(teeth * 4, corner)}Z`;
}

/** A round-headed opening, from the middle of its sill. */
export const archPath = (x: number, y: number, width: number, height: number) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;

export const sparkle = (x: number, y: number, size: number, colour: string) =>
  sized(x, y, size / 10, path('M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10', colour, BARE));

/** Lamplight, as flat rings. */
export const glow = (x: number, y: number, radius: number, colour: string, strength = 0.1) =>
  group(
    `fill-opacity="${strength}" ${BARE}`,
    times(3, (ring) => circle(x, y, Math.round(radius * (1 - ring * 0.27)), colour)),
  );

export const sunburst = (radius: number, rays: number, colour: string, opacity: number) =>
  path(
    times(rays, (ray) => `M0 0L${polar(radius, (ray - 0.25) / rays)}${polar(radius, (ray + 0.25) / rays)}Z`),
    colour,
    `opacity="${opacity}"`,
  );

/** Defines an even top-to-bottom blend, to be painted with `url(#id)`. */
export function blend(id: string, colours: string[]) {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`;
}

export const clipped = (id: string, d: string, ...parts: string[]) =>
  `<clipPath id="${id}"><path d="${d}"/></clipPath>${group(`clip-path="url(#${id})"`, ...parts)}`;

/** Loose bricks that suggest masonry over an area, without drawing every joint. */
export function bricks(x: number, y: number, width: number, height: number, colour: string, size = 22) {
  const course = Math.round(size * 0.55);
  const columns = Math.floor(width / (size + 4) - 0.5);
  const brick = (row: number, column: number) =>
    scatter(x + y + row * 31 + column * 7, 10) < 3
      ? `M${x + Math.round((column + (row % 2) / 2) * (size + 4))} ${y + row * (course + 4)}h${size}v${course}h-${size}z`
      : '';
  const courses = times(Math.floor(height / (course + 4)), (row) => times(columns, (column) => brick(row, column)));
  return path(courses, colour, BARE);
}
