/** One drawing. A board cell is 100 units square, with its top left corner at the origin. */
export interface Sprite {
  /** SVG elements, without the outer `<svg>`. */
  svg: string;
  /** The area drawn on, as x, y, width and height; one cell unless stated. */
  box?: readonly [number, number, number, number];
  /** Spots that the game needs to know of, such as grips or joints. A sprite may be these alone, with an empty `svg`. */
  pins?: readonly (readonly [number, number])[];
}

/** Sprites that load together, by name. */
export type Sheet = Record<string, Sprite>;

/** What each module in `sheets/` exports by default. */
export type Sheets = Record<string, Sheet>;

export const INK = '#33202e';

/** The one outline of the whole game, as attributes for a shape or a group. */
export const OUTLINE = `stroke="${INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"`;
