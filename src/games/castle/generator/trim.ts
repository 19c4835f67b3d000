import { arcsIn } from '../../../sim/castle/arcs';
import { hasPiece } from '../../../sim/castle/board';
import type { CastlePuzzle } from '../../../sim/castle/puzzle';
import { FIRST_CELL } from '../../../sim/castle/room';
import { GATES, KEY_DOORS, type Thing } from '../../../sim/castle/things';
import {
  beside,
  DIRECTIONS,
  findAll,
  hasKind,
  indexAt,
  isFloor,
  isFloorAt,
  type Point,
  pointAt,
  stepsBetween,
  thingsAt,
} from '../../../sim/grid';
import { playerCell } from '../../../sim/pose';
import type { Move } from '../../../sim/puzzle';
import { puzzleOf } from '../../game';
import type { CastleLevel } from '../game';
import { boundsOf, familyOf, floorPoints, outlineAround } from './outline';
import { WALL } from './sketch';

const OUTSIDE: readonly Thing[] = [{ kind: 'outside' }];

export const isScenery = ({ kind }: { readonly kind: string }) => kind === 'water' || kind === 'low-wall';

/** Walls up every cell of floor, water or low wall that nothing enters in a win, not even an arc. */
export function trimmed(level: CastleLevel, win: readonly Move[]): CastleLevel {
  const puzzle = puzzleOf(level) as CastlePuzzle;
  const { room } = puzzle;
  const state = puzzle.start.slice();
  const used = new Set<number>();
  for (const move of win) {
    const arcs = arcsIn(room, state);
    for (let cell = FIRST_CELL; cell < room.cellCount; cell++) {
      const at = room.points[cell];
      const isInArc = arcs.some(
        ({ coil, end }) => stepsBetween(coil, at) + stepsBetween(at, end) === stepsBetween(coil, end),
      );
      if (isInArc || hasPiece(state, cell) || cell === playerCell(state)) used.add(indexAt(level, at));
    }
    puzzle.step(state, move);
  }
  return {
    ...level,
    cells: level.cells.map((things, index) => (used.has(index) || !things.every(isScenery) ? things : WALL)),
  };
}

/** A small change to a room's outline, with how much it takes from the room's neatness. */
interface Touch {
  readonly changes: readonly (readonly [at: Point, things: readonly Thing[]])[];
  readonly flaw: number;
}

const NO_TOUCH: Touch = { changes: [], flaw: 0 };
const FITTINGS = [...KEY_DOORS, ...GATES, 'stairs-down', 'bell', 'cauldron', 'coil'];

const floorBeside = (level: CastleLevel, at: Point) =>
  DIRECTIONS.map((direction) => thingsAt(level, beside(at, direction))).filter(isFloor);

/** The stairs a step farther on, straight ahead or round a corner. */
function longerExits(level: CastleLevel): Touch[] {
  const [{ thing, at }] = findAll(level, 'stairs-down');
  return DIRECTIONS.map((direction) => beside(at, direction))
    .filter((to) => !isFloorAt(level, to) && floorBeside(level, to).length === 1)
    .map((to) => ({
      changes: [
        [at, []],
        [to, [thing]],
      ],
      flaw: 1,
    }));
}

/** One more cell, clear of any doorway. Best is one that squares off a corner, and beside a pool it is more pool. */
function spareCells(level: CastleLevel): Touch[] {
  return outlineAround(floorPoints(level)).flatMap((at): Touch[] => {
    const sides = floorBeside(level, at);
    if (isFloorAt(level, at) || sides.length === 0 || hasKind(sides.flat(), ...FITTINGS)) return [];
    const ground = sides.every((things) => things.some(isScenery)) ? sides[0].filter(isScenery) : [];
    return [{ changes: [[at, ground]], flaw: sides.length > 1 ? 2 : 3 }];
  });
}

/** The room with a longer exit or up to two more cells, in each way that puts its outline in a family: the neatest first. */
export function* shapesInFamily(level: CastleLevel, family: number): Generator<CastleLevel> {
  const floor = floorPoints(level);
  const join = (one: Touch, other: Touch) => ({
    changes: [...one.changes, ...other.changes],
    flaw: one.flaw + other.flaw,
  });
  const spares = spareCells(level);
  const pairs = spares.flatMap((one, index) => spares.slice(0, index).map((other) => join(one, other)));
  const areApart = (one: Touch, other: Touch) =>
    one.changes.every(([at]) => other.changes.every(([to]) => stepsBetween(at, to) > 1));
  const touches = [NO_TOUCH, ...longerExits(level)].flatMap((exit) =>
    [NO_TOUCH, ...spares, ...pairs].filter((more) => areApart(exit, more)).map((more) => join(exit, more)),
  );
  for (const { changes } of touches.sort((one, other) => one.flaw - other.flaw)) {
    if (familyOf(outlineAround([...floor, ...changes.map(([at]) => at)])) !== family) continue;
    const cells = [...level.cells];
    for (const [at, things] of changes) cells[indexAt(level, at)] = things;
    yield { ...level, cells };
  }
}

/** Cuts a room out of the solid wall that it was drawn in. */
export function cutOut(level: CastleLevel): CastleLevel {
  const outline = outlineAround(floorPoints(level));
  const drawn = new Set(outline.map((at) => indexAt(level, at)));
  const { left, right, top, bottom } = boundsOf(outline);
  const isWithin = ([x, y]: Point) => x >= left && x <= right && y >= top && y <= bottom;
  const cells = level.cells.flatMap((things, index) =>
    isWithin(pointAt(level, index)) ? [drawn.has(index) ? things : OUTSIDE] : [],
  );
  return { ...level, width: right - left + 1, height: bottom - top + 1, cells };
}
