import { beside, DIRECTIONS, isFloorAt, type Point, samePoint, thingsAt } from '../grid';
import { type RoomPlan, wayOn } from './things';

const around = (at: Point) => DIRECTIONS.map((direction) => beside(at, direction));

/**
 * The stairs that only this secret door leads to, which pass for wall while it is shut. A longer passage stays in
 * sight, since the door might shut with the player inside.
 */
export function stairsBehind(plan: RoomPlan, door: Point): Point[] {
  return around(door).filter((at) => {
    const [thing, another] = thingsAt(plan, at);
    const isBareStairs = thing?.kind === wayOn(plan) && thing.spawn === undefined && !another;
    return isBareStairs && around(at).every((next) => samePoint(next, door) || !isFloorAt(plan, next));
  });
}
