import { distancesFrom, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { afterCombining, kindsWithin } from './blow';
import { hasPiece, isMarked, pieceTypeAt } from './board';
import { hasAll, type KindSet } from './kind-sets';
import { FIRST_CELL, type Room } from './room';
import { weightsToCross } from './sinking';
import { cellsToLeaveFrom, mayBear } from './stairs';
import { keysToCross } from './taking';

/** The kinds that must be used up on a cell before it can be crossed. */
export const neededToCross = (room: Room, cell: number): KindSet =>
  keysToCross(room, cell) | weightsToCross(room, cell);

/**
 * Positions in which every way to the stairs needs something of which none is left. It knows no rule itself: each rule
 * that makes a piece or clears a way says so in its own file, and the test against plain search finds one that does not.
 */
export class DeadEnds {
  /** By piece type, and by cell. */
  private readonly supplies: Int32Array;
  private readonly needs: Int32Array;
  private readonly everyNeed: KindSet;
  private readonly exits: number[];

  constructor(private readonly room: Room) {
    this.supplies = Int32Array.from(room.pieceTypes, kindsWithin);
    this.needs = Int32Array.from(room.ground, (_, cell) => neededToCross(room, cell));
    this.everyNeed = this.needs.reduce((all, need) => all | need, 0);
    this.exits = cellsToLeaveFrom(room);
  }

  includes(state: State): boolean {
    const { room, needs } = this;
    let present: KindSet = 0;
    for (let cell = FIRST_CELL; cell < room.cellCount; cell++) {
      if (hasPiece(state, cell)) present |= this.supplies[pieceTypeAt(room, state, cell).id];
    }
    const supply = afterCombining(present);
    if (hasAll(supply, this.everyNeed) && this.exits.length > 0) return false;
    const canCross = (cell: number) => mayBear(room, cell) && (hasAll(supply, needs[cell]) || isMarked(state, cell));
    const distances = distancesFrom(room.next, [playerCell(state)], canCross);
    return this.exits.every((cell) => distances[cell] === UNREACHED);
  }
}
