import { shallow } from 'zustand/vanilla/shallow';
import { stack } from '../formats/level';
import type { Details } from '../formats/level-format';
import { withoutBlanks } from '../formats/schema';
import type { Level } from '../games/game';
import { findAll, hasKind, indexAt, type Kinded, type Point, thingsAt } from '../sim/grid';
import type { DraftRoom } from './draft-room';
import type { LooseThing } from './field';
import type { GameEditor } from './game-editor';

/** A par that was proved to be the fewest is not, once the map has changed. */
export const unproved = ({ fewest: _, ...details }: Details): Details => details;

/** The details that a level's moves depend on, as text to compare. */
export const playedDetailsOf = ({ game, details }: Level) => JSON.stringify(game.playedDetails(details));

/** Changes the cells at some points. Points off the map are passed over. */
export function changeCells(
  level: Level,
  points: readonly Point[],
  change: (things: readonly Kinded[], at: Point) => readonly Kinded[],
): Level {
  const cells = [...level.cells];
  for (const at of points) {
    const index = indexAt(level, at);
    if (index >= 0) cells[index] = stack(level.game, change(cells[index], at).map(withoutBlanks));
  }
  const isChanged = points.some(
    (at) => JSON.stringify(thingsAt(level, at)) !== JSON.stringify(cells[indexAt(level, at)] ?? []),
  );
  return { ...level, cells, details: isChanged ? unproved(level.details) : level.details };
}

/** The brush that a thing counts as, whatever has been set on it since. */
export function brushOf({ brushes }: GameEditor, thing: LooseThing) {
  const ofKind = brushes.filter((brush) => brush.thing.kind === thing.kind);
  return ofKind.findLast((brush) => brush.owns?.(thing)) ?? ofKind.at(0);
}

/** The one of some things that a brush would only paint again. A brush picked up with properties of its own has none. */
export const ownAmong = (things: readonly Kinded[], gameEditor: GameEditor, brush: LooseThing) =>
  (things as LooseThing[]).find(
    (thing) => thing.kind === brush.kind && shallow(brushOf(gameEditor, thing)?.thing, brush),
  );

export function withoutKinds(level: Level, kinds: readonly string[]): Level {
  const without = (things: readonly Kinded[]) =>
    hasKind(things, ...kinds) ? things.filter(({ kind }) => !kinds.includes(kind)) : things;
  return kinds.length === 0 ? level : { ...level, cells: level.cells.map(without) };
}

/** A brush's own thing keeps its properties, whether it is painted over or, as the only one of its kind, moved. */
export function paint(
  level: Level,
  gameEditor: GameEditor,
  points: readonly Point[],
  brush: LooseThing,
  rooms: readonly DraftRoom[] = [],
): Level {
  const { exclusiveKinds, layers } = level.game;
  const isBlank = (kind: string) => kind === 'floor' || kind === 'wall';
  const displaces = (added: string, old: string) =>
    added === old ||
    added === 'outside' ||
    old === 'outside' ||
    // Pipes run under floors and walls alike; anything else gives way to them, and takes a wall's place.
    (!layers.includes(added) && !layers.includes(old) && (isBlank(added) || isBlank(old))) ||
    Object.values(exclusiveKinds).some((kinds) => kinds.includes(added) && kinds.includes(old)) ||
    gameEditor.clash?.(added, old) ||
    gameEditor.clash?.(old, added);

  const isUnique = gameEditor.unique.includes(brush.kind);
  const targets = isUnique ? points.filter((at) => indexAt(level, at) >= 0).slice(-1) : points;
  if (targets.length === 0) return level;
  const moved = isUnique ? findAll(level, brush.kind).at(0) : undefined;
  const isElsewhere = moved && !hasKind(thingsAt(level, targets[0]), brush.kind);
  return changeCells(isElsewhere ? withoutKinds(level, [brush.kind]) : level, targets, (things, at) => {
    const thing = ownAmong(isElsewhere ? [moved.thing] : things, gameEditor, brush) ?? brush;
    const added = gameEditor.fit?.(level, at, thing, rooms) ?? [thing];
    const kept = things.filter((old) => !added.some(({ kind }) => displaces(kind, old.kind)));
    return [...kept, ...added.filter(({ kind }) => kind !== 'floor')];
  });
}

/** Takes the top thing off each cell. */
export const erase = (level: Level, points: readonly Point[]) =>
  changeCells(level, points, (things) => things.slice(0, -1));

export interface Area {
  readonly from: Point;
  readonly to: Point;
}

export function pointsIn({ from, to }: Area): Point[] {
  const span = (axis: 0 | 1) =>
    Array.from({ length: Math.abs(from[axis] - to[axis]) + 1 }, (_, step) => Math.min(from[axis], to[axis]) + step);
  return span(1).flatMap((y) => span(0).map((x): Point => [x, y]));
}

/** The cells from one point to another, with no diagonal steps, so that a quick stroke leaves no gap in a wall or a pipe. */
export function pointsBetween([x, y]: Point, [toX, toY]: Point): Point[] {
  const points: Point[] = [];
  while (x !== toX || y !== toY) {
    if (Math.abs(toX - x) >= Math.abs(toY - y)) x += Math.sign(toX - x);
    else y += Math.sign(toY - y);
    points.push([x, y]);
  }
  return points;
}
