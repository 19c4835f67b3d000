import { beside, directionOf, findAll, type Placed } from '../grid';
import { PIECES, type Piece, type RoomArrival, type RoomPlan } from './things';

/** Where he stands at the start of a visit, and which way he faces. */
export function startOf(plan: RoomPlan, { spawn }: RoomArrival) {
  const { thing, at } = findAll(plan, 'spawn').find(({ thing }) => thing.id === spawn) ?? findAll(plan, 'player')[0];
  return { at, facing: directionOf(thing) };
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

/** Every piece that a visit starts with. There is only one robot, and it is where it came to last. */
export function piecesAtStart(plan: RoomPlan, arrival: RoomArrival): Placed<Piece>[] {
  const pieces = [...findAll(plan, ...PIECES), ...newcomersTo(plan, arrival)];
  const robot = pieces.findLast(({ thing }) => thing.kind === 'robot');
  return pieces.filter((piece) => piece.thing.kind !== 'robot' || piece === robot);
}
