import { canStand, hasPiece, movePiece, movePlayer, neighbour } from '../castle/board';
import { bumpBeside } from '../castle/bump';
import type { CastleEvent } from '../castle/events';
import type { RoomPuzzle } from '../castle/puzzle';
import { Room } from '../castle/room';
import type { RoomPlan } from '../castle/things';
import { DIRECTIONS, FACINGS, type Point } from '../grid';
import { playerCell, setStance } from '../pose';
import { addToCount, blankState, countAt, isOver, type Move, type State, setStatus, statusOf } from '../puzzle';
import { cellsOf, deadCellsOf, goalsOf } from './goals';

/** Sokoban, in a castle's room and with its events: one box a push, and no grabbing, swinging or turning. */
export class ClassicPuzzle implements RoomPuzzle {
  /** The castle's other moves can be typed, and do nothing. */
  readonly letters = 'urdlgqe';
  readonly moves = DIRECTIONS;
  readonly room: Room;
  readonly start: State;
  readonly cellCount: number;
  /** One for each cell that is a goal. */
  readonly goals: Uint8Array;
  /** The offset of the count of boxes that are not on a goal. */
  private readonly strays: number;
  private deadCells: number[] | undefined;

  constructor(plan: RoomPlan) {
    const room = new Room(plan);
    this.room = room;
    this.cellCount = room.cellCount;
    this.goals = new Uint8Array(room.cellCount);
    for (const cell of goalsOf(room)) this.goals[cell] = 1;

    this.strays = room.drawn.length;
    this.start = blankState(this.strays + 2);
    this.start.set(room.drawn);
    // His facing is only drawn, so the state always has the same.
    setStance(this.start, FACINGS.indexOf('down'));
    const strays = cellsOf(room).filter((cell) => hasPiece(this.start, cell) && !this.goals[cell]);
    addToCount(this.start, this.strays, strays.length);
  }

  step(state: State, move: Move, events?: CastleEvent[]): boolean {
    const { room, goals } = this;
    if (isOver(state) || move >= DIRECTIONS.length) return false;
    const here = playerCell(state);
    const ahead = neighbour(room, here, move);
    const isPush = hasPiece(state, ahead);
    const target = isPush ? neighbour(room, ahead, move) : ahead;
    events?.push({ type: 'turned', facing: FACINGS[move] });
    if (!canStand(room, state, target) || hasPiece(state, target)) {
      events?.push(bumpBeside(room, state, isPush ? ahead : here, move));
      return false;
    }
    if (isPush) {
      movePiece(room, state, ahead, target, 'push', events, 'player');
      addToCount(state, this.strays, goals[ahead] - goals[target]);
    }
    movePlayer(room, state, ahead, events);
    if (isPush && this.isEveryBoxHome(state)) {
      setStatus(state, 'won');
      events?.push({ type: 'solved' });
    }
    return true;
  }

  isEveryBoxHome(state: State): boolean {
    return countAt(state, this.strays) === 0;
  }

  status(state: State) {
    return statusOf(state);
  }

  cost(): number {
    return 1;
  }

  playerAt(state: State): Point {
    return this.room.points[playerCell(state)];
  }

  isGoal(state: State): boolean {
    return statusOf(state) === 'won';
  }

  isHopeless(state: State): boolean {
    this.deadCells ??= deadCellsOf(this.room);
    return this.deadCells.some((cell) => hasPiece(state, cell));
  }

  estimate(state: State): number {
    return countAt(state, this.strays);
  }
}
