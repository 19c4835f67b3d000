import { beside, directionOf, findAll, type Placed } from '../grid';
import { seededRandom } from '../random';
import { inDrawOrder, PieceTypes } from './piece-types';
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
function piecesAtStart(plan: RoomPlan, arrival: RoomArrival): Placed<Piece>[] {
  const pieces = [...findAll(plan, ...PIECES), ...newcomersTo(plan, arrival)];
  const robot = pieces.findLast(({ thing }) => thing.kind === 'robot');
  return pieces.filter((piece) => piece.thing.kind !== 'robot' || piece === robot);
}

/** Those pieces by the ids of their types, and every type that the visit can come to hold. */
export function stockOf(plan: RoomPlan, arrival: RoomArrival = {}) {
  const table = new PieceTypes(seededRandom(plan.seed ?? 0), ({ kind }) => kind === 'ghost' && plan.inert === 'ghost');
  const greenKey = table.add({ kind: 'key-green' });
  const pieces = inDrawOrder(piecesAtStart(plan, arrival)).map(({ thing, at }) => ({
    at,
    id: table.place(thing)?.id ?? 0,
  }));
  return { types: table.all, greenKey, pieces };
}
