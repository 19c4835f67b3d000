import { distancesFrom, findAll, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { hasPiece, isMarked, pieceTypeAt } from './board';
import { deadCellsOf } from './classic';
import type { PieceType } from './piece-types';
import { DOOR, FIRST_CELL, type Room, WALL, WATER } from './room';
import { exitsOf, mayBear } from './stairs';
import { isFull, KEY_FOR } from './taking';
import { KEY_DOORS, OBJECTS, PIECES, type PieceKind } from './things';

const bitOf = (kind: PieceKind) => 1 << PIECES.indexOf(kind);
const supplyOf = (type: PieceType | undefined): number => (type ? bitOf(type.kind) | supplyOf(type.contents) : 0);
const maskOf = (kinds: readonly PieceKind[]) => kinds.reduce((mask, kind) => mask | bitOf(kind), 0);

const GREEN_PARTS = maskOf(['key-blue', 'key-yellow', 'heavy']);
const FAR = 12;
/** More wishes than this would cost a big room more than they steer it. */
const MOST_WISHES = 24;

/** A cell that wants one of some kinds of object brought to it. */
interface Wish {
  readonly kinds: number;
  readonly distances: Uint16Array;
  isMet(state: State): boolean;
}

/** What can be told about a position by looking, without a search. */
export class Heuristics {
  private readonly supplies: Int32Array;
  /** The kinds that each cell needs before it can be crossed, while it is unmarked. */
  private readonly tolls: Int32Array;
  private readonly everyToll: number;
  private readonly exits: number[];
  private readonly wishes: Wish[];
  private readonly deadCells: number[];

  constructor(private readonly room: Room) {
    this.supplies = Int32Array.from(room.pieceTypes, supplyOf);
    this.tolls = Int32Array.from(room.ground, (ground, cell) => {
      const kind = ground === WATER ? 'heavy' : ground === DOOR ? KEY_FOR[room.groundKinds[cell]] : undefined;
      return kind ? bitOf(kind) : 0;
    });
    this.everyToll = this.tolls.reduce((all, toll) => all | toll, 0);
    this.exits = exitsOf(room);
    this.wishes = this.listWishes();
    this.deadCells = room.classic ? deadCellsOf(room) : [];
  }

  private listWishes(): Wish[] {
    const { room } = this;
    const { plates, cauldrons, bells } = room.wiring;
    const tolled = [...findAll(room.plan, ...KEY_DOORS).map(({ at }) => room.cellAt(at)), ...room.water];
    const wanted: [cell: number, kinds: number, isMet: Wish['isMet']][] = [];
    for (const { cell, heavy } of plates)
      wanted.push([cell, heavy ? bitOf('heavy') : maskOf(OBJECTS), (state) => hasPiece(state, cell)]);
    for (const pot of cauldrons)
      wanted.push([pot.cell, maskOf(pot.wants.map(({ kind }) => kind)), (state) => isFull(state, pot)]);
    for (const { cell } of bells) wanted.push([cell, maskOf(OBJECTS), (state) => isMarked(state, cell)]);
    for (const cell of tolled) wanted.push([cell, this.tolls[cell], (state) => isMarked(state, cell)]);
    return wanted.slice(0, MOST_WISHES).map(([cell, kinds, isMet]) => ({
      kinds,
      isMet,
      distances: distancesFrom(room.next, [cell], (to) => room.ground[to] !== WALL),
    }));
  }

  /**
   * True when every way to the stairs needs a key or a heavy box of which none is left, even inside a box;
   * or, in a classic room, when a box can never reach a goal.
   */
  isHopeless(state: State): boolean {
    const { room, tolls } = this;
    if (room.classic) return this.deadCells.some((cell) => hasPiece(state, cell));
    let supply = 0;
    for (let cell = FIRST_CELL; cell < room.cellCount; cell++) {
      if (hasPiece(state, cell)) supply |= this.supplies[pieceTypeAt(room, state, cell).id];
    }
    if ((supply & GREEN_PARTS) === GREEN_PARTS) supply |= bitOf('key-green');
    if ((this.everyToll & ~supply) === 0 && this.exits.length > 0) return false;
    const canCross = (cell: number) => mayBear(room, cell) && ((tolls[cell] & ~supply) === 0 || isMarked(state, cell));
    const distances = distancesFrom(room.next, [playerCell(state)], canCross);
    return this.exits.every((cell) => distances[cell] === UNREACHED);
  }

  /** The sum, over what the room still wants, of how far the nearest suitable object is. */
  estimate(state: State): number {
    const { room } = this;
    let total = 0;
    for (const { kinds, distances, isMet } of this.wishes) {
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
      total += nearest === UNREACHED ? 0 : nearest + FAR;
    }
    return total;
  }
}
