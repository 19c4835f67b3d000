import { distancesFrom, findAll, UNREACHED } from '../grid';
import type { State } from '../puzzle';
import { kindsWithin } from './blow';
import { hasPiece, isMarked, pieceTypeAt } from './board';
import { neededToCross } from './dead-ends';
import { type KindSet, kindSetOf } from './kind-sets';
import { FIRST_CELL, type Room, WALL } from './room';
import { isFull } from './taking';
import { KEY_DOORS, OBJECTS } from './things';

/** What a target that is not met costs, on top of the way to it. */
const UNMET_COST = 12;
/** More targets than this would cost a big room more than they steer it. */
const MOST_TARGETS = 24;

/** A cell that wants one of some kinds of object brought to it. */
interface Target {
  readonly cell: number;
  readonly kinds: KindSet;
  isMet(state: State): boolean;
}

function targetsIn(room: Room): Target[] {
  const { plates, sockets, cauldrons, bells } = room.wiring;
  const obstacles = [...findAll(room.plan, ...KEY_DOORS).map(({ at }) => room.cellAt(at)), ...room.water];
  const target = (cell: number, kinds: KindSet, isMet: Target['isMet']) => ({ cell, kinds, isMet });
  return [
    ...plates.map(({ cell, heavy }) =>
      target(cell, kindSetOf(heavy ? ['heavy'] : OBJECTS), (state) => hasPiece(state, cell)),
    ),
    ...sockets.map(({ cell, byte }) => target(cell, kindSetOf(['robot']), (state) => state[byte] === 1)),
    ...cauldrons.map((pot) =>
      target(pot.cell, kindSetOf(pot.wants.map(({ kind }) => kind)), (state) => isFull(state, pot)),
    ),
    ...bells.map(({ cell }) => target(cell, kindSetOf(OBJECTS), (state) => isMarked(state, cell))),
    ...obstacles.map((cell) => target(cell, neededToCross(room, cell), (state) => isMarked(state, cell))),
  ];
}

/** A guess at how far a room is from won. It steers the quick search, and proves nothing. */
export class Heuristics {
  private readonly supplies: Int32Array;
  private readonly targets: (Target & { readonly distances: Uint16Array })[];

  constructor(private readonly room: Room) {
    this.supplies = Int32Array.from(room.pieceTypes, kindsWithin);
    this.targets = targetsIn(room)
      .slice(0, MOST_TARGETS)
      .map((target) => ({
        ...target,
        distances: distancesFrom(room.next, [target.cell], (to) => room.ground[to] !== WALL),
      }));
  }

  /** The sum, over what the room still wants, of how far the nearest suitable object is. */
  estimate(state: State): number {
    const { room } = this;
    let total = 0;
    for (const { kinds, distances, isMet } of this.targets) {
      if (isMet(state)) continue;
      let nearest = UNREACHED;
      for (let cell = FIRST_CELL; cell < room.cellCount; cell++) {
        if (
          distances[cell] < nearest &&
          hasPiece(state, cell) &&
          this.supplies[pieceTypeAt(room, state, cell).id] & kinds
        ) {
          nearest = distances[cell];
        }
      }
      total += nearest === UNREACHED ? 0 : nearest + UNMET_COST;
    }
    return total;
  }
}
