import { type Grid, isFloor, type Point, pointAt } from '../../../sim/grid';
import { scramble } from '../../../sim/random';

/** More than the days of any month. */
export const OUTLINE_FAMILIES = 32;

/** Wider than any sketch, so that a point packs into one number. */
const SPAN = 64;
const NEARBY = [-1, 0, 1];

export const floorPoints = (grid: Grid): Point[] =>
  grid.cells.flatMap((things, index) => (isFloor(things) ? [pointAt(grid, index)] : []));

/** The floor and the walls round it: all of a room that is drawn. */
export function outlineAround(floor: readonly Point[]): Point[] {
  const packed = new Set<number>();
  for (const [x, y] of floor)
    for (const down of NEARBY) for (const across of NEARBY) packed.add((y + down) * SPAN + x + across);
  return [...packed].map((index) => [index % SPAN, Math.floor(index / SPAN)]);
}

export function boundsOf(points: readonly Point[]) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/**
 * Sorts outlines into families by a hash that moving, turning and mirroring leave alone. So two rooms of different
 * families cannot have the same outline, and a day can avoid its neighbours' without making their rooms.
 */
export function familyOf(outline: readonly Point[]): number {
  const { left, right, top, bottom } = boundsOf(outline);
  const views = new Int32Array(8);
  for (const [x, y] of outline) {
    for (let view = 0; view < views.length; view++) {
      const across = view & 1 ? right - x : x - left;
      const down = view & 2 ? bottom - y : y - top;
      views[view] += scramble(view & 4 ? across * SPAN + down : down * SPAN + across);
    }
  }
  return scramble(Math.min(...views)) % OUTLINE_FAMILIES;
}
