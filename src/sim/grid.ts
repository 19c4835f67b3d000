export type Point = readonly [x: number, y: number];

/** An index into `FACINGS`: clockwise from up. */
export type Direction = number;

export const FACINGS = ['up', 'right', 'down', 'left'] as const;
export type Facing = (typeof FACINGS)[number];

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];

export const OFFSETS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The way that a thing faces: down, unless it says otherwise. */
export const directionOf = ({ facing = 'down' }: { readonly facing?: Facing }): Direction => FACINGS.indexOf(facing);

export const opposite = (direction: Direction): Direction => direction ^ 2;

export const beside = ([x, y]: Point, direction: Direction): Point => [
  x + OFFSETS[direction][0],
  y + OFFSETS[direction][1],
];

export const samePoint = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];

export const stepsBetween = (from: Point, to: Point) => Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);

export interface Kinded {
  readonly kind: string;
}

/** A drawn level: the things on each cell, in reading order. A cell with nothing on it is floor. */
export interface Grid<Thing extends Kinded = Kinded> {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly (readonly Thing[])[];
}

export const pointAt = ({ width }: Pick<Grid, 'width'>, index: number): Point => [
  index % width,
  Math.floor(index / width),
];

/** The index of a point, or -1 off the map. */
export const indexAt = ({ width, height }: Pick<Grid, 'width' | 'height'>, [x, y]: Point) =>
  x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;

export const thingsAt = <Thing extends Kinded>(grid: Grid<Thing>, at: Point): readonly Thing[] =>
  grid.cells[indexAt(grid, at)] ?? [];

export const hasKind = (things: readonly Kinded[], ...kinds: string[]) =>
  things.some(({ kind }) => kinds.includes(kind));

/** Whether a thing makes its cell no part of the floor, in either game. */
export const isWalling = ({ kind }: Kinded) => kind === 'wall' || kind === 'outside';

export const isFloor = (things: readonly Kinded[]) => !things.some(isWalling);

export const isFloorAt = (grid: Grid, at: Point) => indexAt(grid, at) >= 0 && isFloor(thingsAt(grid, at));

export type OfKind<Thing, Kind> = Thing extends { kind: infer Own } ? (Kind extends Own ? Thing : never) : never;

export interface Placed<Thing> {
  readonly thing: Thing;
  readonly at: Point;
}

/** Every thing of the given kinds, in reading order. */
export function findAll<Thing extends Kinded, Kind extends Thing['kind']>(grid: Grid<Thing>, ...kinds: Kind[]) {
  const found: Placed<OfKind<Thing, Kind>>[] = [];
  grid.cells.forEach((things, index) => {
    for (const thing of things) {
      if (kinds.includes(thing.kind as Kind))
        found.push({ thing: thing as OfKind<Thing, Kind>, at: pointAt(grid, index) });
    }
  });
  return found;
}

/** Cells are numbered in 16 bits, and this is more than any cell's number or any walk's length. */
export const UNREACHED = 0xffff;

/** Steps from the nearest of `sources` to each cell, where `next[cell * 4 + direction]` is a cell's neighbour. */
export function distancesFrom(
  next: ArrayLike<number>,
  sources: readonly number[],
  canEnter: (cell: number, direction: Direction) => boolean,
) {
  const distances = new Uint16Array(next.length / 4).fill(UNREACHED);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (const cell of queue) {
    for (let direction = 0; direction < 4; direction++) {
      const to = next[cell * 4 + direction];
      if (distances[to] !== UNREACHED || !canEnter(to, direction)) continue;
      distances[to] = distances[cell] + 1;
      queue.push(to);
    }
  }
  return distances;
}

/** Numbers the chosen cells in reading order from `first`. Every other cell, on the map or off it, is `none`. */
export function numberCells<Thing extends Kinded>(
  grid: Grid<Thing>,
  isChosen: (things: readonly Thing[]) => boolean,
  first: number,
  none: number,
) {
  const points: Point[] = Array.from({ length: first }, () => [-1, -1]);
  const numbers = grid.cells.map((things, index) => (isChosen(things) ? points.push(pointAt(grid, index)) - 1 : none));
  if (points.length > UNREACHED) throw new RangeError('The map has more cells than can be numbered.');
  const cellAt = (at: Point) => numbers[indexAt(grid, at)] ?? none;
  const next = new Uint16Array(points.length * 4).fill(none);
  for (let cell = first; cell < points.length; cell++) {
    for (const direction of DIRECTIONS) next[cell * 4 + direction] = cellAt(beside(points[cell], direction));
  }
  return { points, next, cellAt };
}

export const isOneOf = <Kind extends string>(kinds: readonly Kind[], kind: string): kind is Kind =>
  (kinds as readonly string[]).includes(kind);

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
