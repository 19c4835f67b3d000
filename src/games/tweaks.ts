// The one-tile changes that the solver may suggest.
import { stack } from '../formats/level';
import {
  beside,
  DIRECTIONS,
  distancesFrom,
  hasKind,
  indexAt,
  isFloorAt,
  numberCells,
  type Point,
  thingsAt,
} from '../sim/grid';
import type { Level } from './game';

/** The kinds that may be put down, with no properties, and those that may be taken away. */
export interface Palette {
  readonly adds: readonly string[];
  readonly removes: readonly string[];
}

/** A kind put on a cell, taken off it, or put in another's place. */
export interface Tweak {
  readonly at: Point;
  readonly adds?: string;
  readonly removes?: string;
}

export function tweaked(level: Level, { at, adds, removes }: Tweak): Level {
  const kept = thingsAt(level, at).filter(({ kind }) => kind !== removes);
  const things = stack(level.game, adds ? [...kept, { kind: adds }] : kept);
  return { ...level, cells: level.cells.with(indexAt(level, at), things) };
}

/** A wall that keeps the outside out, or that nobody could walk up to. */
function isShell(level: Level, at: Point) {
  const around = DIRECTIONS.map((direction) => beside(at, direction));
  const isOutside = (point: Point) => indexAt(level, point) < 0 || hasKind(thingsAt(level, point), 'outside');
  return around.some(isOutside) || !around.some((point) => isFloorAt(level, point));
}

function tweaksAt(level: Level, { adds, removes }: Palette, at: Point): Tweak[] {
  const things = thingsAt(level, at).filter(({ kind }) => !level.game.layers.includes(kind));
  const top = things.at(-1)?.kind;
  if (top === undefined) return adds.map((kind) => ({ at, adds: kind }));
  if (!removes.includes(top) || (top === 'wall' && isShell(level, at))) return [];
  const swaps = things.length === 1 && adds.includes(top) ? adds.filter((kind) => kind !== top) : [];
  return [{ at, removes: top }, ...swaps.map((kind) => ({ at, adds: kind, removes: top }))];
}

/** Every tweak, those nearest to a path first. Some leave the level unplayable. */
export function tweaksNear(level: Level, palette: Palette, path: readonly Point[]): Tweak[] {
  const { points, next, cellAt } = numberCells(level, () => true, 1, 0);
  const distances = distancesFrom(next, path.map(cellAt), (cell) => cell > 0);
  return [...points.keys()]
    .slice(1)
    .sort((a, b) => distances[a] - distances[b])
    .flatMap((cell) => tweaksAt(level, palette, points[cell]));
}
