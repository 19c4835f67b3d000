import { FOODS, type RoomPlan, type Thing } from '../../sim/castle/things';
import { hasCrossings } from '../../sim/castle/visits';
import { findAll, hasKind, isOneOf, numberCells, pointAt } from '../../sim/grid';
import type { Part } from '../game';

const NEVER_IDLE = [
  'outside',
  'wall',
  'player',
  'spawn',
  'stairs-down',
  'stairs-up',
  'goal',
  'book',
  'duck',
  'secret-door',
  ...FOODS,
];
const BODIES = ['water', 'low-wall', 'tower'] as const;

/** A pool, a run of low wall or the tower counts as one part. */
function bodiesOf(plan: RoomPlan, kind: string): Part[] {
  const { points, next } = numberCells(plan, (things) => hasKind(things, kind), 1, 0);
  const left = new Set([...points.keys()].slice(1));
  const bodies: Part[] = [];
  for (const first of left) {
    const cells = [first];
    left.delete(first);
    for (const cell of cells) cells.push(...next.subarray(cell * 4, cell * 4 + 4).filter((to) => left.delete(to)));
    bodies.push({ kind, cells: cells.map((cell) => points[cell]) });
  }
  return bodies;
}

/**
 * The things that must each earn their place: all but the shell of the room, books, food and secrets. In a room that
 * is tied to others, anything may be there for a journey.
 */
export function roomParts(plan: RoomPlan): Part[] {
  if (hasCrossings(plan)) return [];
  const secretGroups = new Set(findAll(plan, 'secret-door').map(({ thing }) => thing.group));
  const isExcused = (thing: Thing): boolean =>
    NEVER_IDLE.includes(thing.kind) ||
    isOneOf(BODIES, thing.kind) ||
    ('group' in thing && secretGroups.has(thing.group)) ||
    ('contents' in thing && thing.contents !== undefined && 'kind' in thing.contents && isExcused(thing.contents));
  const singles = plan.cells.flatMap((things, index) =>
    things.filter((thing) => !isExcused(thing)).map(({ kind }) => ({ kind, cells: [pointAt(plan, index)] })),
  );
  return [...singles, ...BODIES.flatMap((kind) => bodiesOf(plan, kind))];
}
