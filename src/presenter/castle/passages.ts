import type { RoomPlan } from '../../sim/castle/things';
import { beside, DIRECTIONS, hasKind, indexAt, type Point, samePoint, thingsAt } from '../../sim/grid';

/** Anything larger is a room, and stays in sight. */
const LONGEST_PASSAGE = 12;

/** The dead end that starts at `mouth`, unless it holds more than stairs or has another way in than `door`. */
function deadEnd(plan: RoomPlan, door: Point, mouth: Point): Point[] {
  const cells: Point[] = [];
  const waiting = [mouth];
  for (const at of waiting) {
    const things = thingsAt(plan, at);
    const isKnown = [door, ...cells].some((each) => samePoint(each, at));
    if (isKnown || indexAt(plan, at) < 0 || hasKind(things, 'wall', 'outside')) continue;
    const isBare = things.every((thing) => thing.kind === 'stairs-down' && thing.spawn === undefined);
    if (!isBare || cells.length === LONGEST_PASSAGE) return [];
    cells.push(at);
    waiting.push(...DIRECTIONS.map((direction) => beside(at, direction)));
  }
  return cells;
}

/** The cells that pass for solid wall while a secret door is shut. */
export const passagesBehind = (plan: RoomPlan, door: Point): Point[] =>
  DIRECTIONS.flatMap((direction) => deadEnd(plan, door, beside(door, direction)));
