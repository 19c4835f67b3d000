import { beside, FACINGS, findAll, type Placed } from '../grid';
import type { Piece, RoomArrival, RoomPlan } from './things';

/** Where he stands at the start of a visit, and which way he faces. */
export function startOf(plan: RoomPlan, { spawn }: RoomArrival) {
  const { thing, at } = findAll(plan, 'spawn').find(({ thing }) => thing.id === spawn) ?? findAll(plan, 'player')[0];
  return { at, facing: FACINGS.indexOf(thing.facing ?? 'down') };
}

/** What has fallen into the room, and what he brings. */
export function newcomersTo(plan: RoomPlan, arrival: RoomArrival): Placed<Piece>[] {
  const { landed = {}, cargo } = arrival;
  const fallen = findAll(plan, 'landing')
    .filter(({ thing }) => Object.hasOwn(landed, thing.id))
    .map(({ thing, at }) => ({ thing: landed[thing.id], at }));
  if (!cargo) return fallen;
  const { at, facing } = startOf(plan, arrival);
  return [...fallen, { thing: cargo, at: beside(at, facing) }];
}
