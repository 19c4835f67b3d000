import type { Container } from 'pixi.js';
import { rampsIn } from '../../sim/castle/crossings';
import type { Hole, RoomPlan } from '../../sim/castle/things';
import { findAll, hasKind, type Point, thingsAt } from '../../sim/grid';
import { nodeAt } from '../kit';
import type { CastleKit } from './kit';
import type { Neighbours } from './neighbours';
import { sign } from './signs';

/** The room under a hole, and the cell there on which things land, if the player may know them. */
export function landingOf({ to, landing }: Hole, neighbours: Neighbours) {
  const { plan, ...room } = neighbours.room(to);
  const at = plan && findAll(plan, 'landing').find(({ thing }) => thing.id === landing)?.at;
  return plan && at && { ...room, plan, at };
}

/** Gold marks the way on, so a room of the climb has stairs and ramps of its own. */
export const exitSprite = ({ climb }: RoomPlan, name: string) => (climb ? `climb-${name}` : name);

/** Draws a room's ramps and holes, with signs that say where they lead and what lies over each landing. */
export function drawPassages(kit: CastleKit, plan: RoomPlan, neighbours: Neighbours, signs: Container) {
  const label = ([x, y]: Point, to: string | undefined, way: 'up' | 'down') => {
    if (to === undefined) return;
    const below = thingsAt(plan, [x, y + 1]);
    const isOverWall = hasKind(below, 'wall');
    // Those two are tall, and would hide it.
    const drop = isOverWall ? 1.16 : hasKind(below, 'bell', 'cauldron') ? 0.05 : 0.96;
    sign(kit, signs, [x + 0.5, y + drop], neighbours.room(to).id, way).scale.set(isOverWall ? 1 : 0.85);
  };
  for (const { thing, at } of rampsIn(plan)) {
    const way = thing.kind === 'stairs-up' ? 'up' : 'down';
    const node = nodeAt(kit.ground, at);
    kit.draw(node, exitSprite(plan, `ramp-${way}`));
    if (neighbours.isBarred(thing.to)) kit.draw(node, 'ramp-bar');
    label(at, thing.to, way);
  }
  for (const { thing, at } of findAll(plan, 'hole')) {
    const below = landingOf(thing, neighbours);
    kit.draw(
      nodeAt(kit.ground, at),
      below && hasKind(thingsAt(below.plan, below.at), 'water') ? 'hole-over-water' : 'hole',
    );
    label(at, thing.to, 'down');
  }
  for (const { thing, at } of findAll(plan, 'landing')) {
    const id = neighbours.above(thing.id)?.id;
    const drop = hasKind(thingsAt(plan, at), 'plate') ? 0 : 0.52;
    if (id !== undefined) sign(kit, signs, [at[0] + 0.5, at[1] + drop], id, 'up').scale.set(0.72);
  }
}
