import { DIRECTIONS, type Point } from '../grid';
import { playerCell } from '../pose';
import { isOver, type Move, type Puzzle, type State, statusOf } from '../puzzle';
import { isHolding } from './board';
import { carry } from './carry';
import { DeadEnds } from './dead-ends';
import type { CastleEvent, Events } from './events';
import { fall } from './falling';
import { marchingOrders, moveGhosts } from './ghosts';
import { grab } from './grab';
import { Heuristics } from './heuristics';
import { Room } from './room';
import { updateSignals } from './signals';
import { sink } from './sinking';
import { exitTaken, secretExitsOf, takeRampAhead, takeStairs } from './stairs';
import { LEFT_TURN, RIGHT_TURN, swing } from './swing';
import type { RoomArrival, RoomPlan } from './things';
import { takeTreasure } from './treasures';
import { walk } from './walk';

export const CASTLE_LETTERS = 'urdlgqe';
export const GRAB = 4;
export const SWING_LEFT = 5;
export const SWING_RIGHT = 6;

/** A puzzle that is played in a room, and so can be drawn and described as one. */
export interface RoomPuzzle extends Puzzle<CastleEvent> {
  readonly room: Room;
}

/** A castle room. One input runs one tick: player, ghosts, sinking, falling, signals, stairs. */
export class CastlePuzzle implements RoomPuzzle {
  readonly letters = CASTLE_LETTERS;
  readonly room: Room;
  readonly start: State;
  readonly moves: readonly Move[] = [...DIRECTIONS, GRAB, SWING_LEFT, SWING_RIGHT];
  readonly cellCount: number;
  private readonly ghostOrders: Uint16Array[];
  private readonly secretExits: number[];
  /** Only a search needs these. */
  private deadEnds: DeadEnds | undefined;
  private heuristics: Heuristics | undefined;

  constructor(plan: RoomPlan, arrival?: RoomArrival) {
    const room = new Room(plan, arrival);
    this.room = room;
    this.cellCount = room.cellCount;
    this.ghostOrders = room.haunted ? marchingOrders(room) : [];
    this.secretExits = secretExitsOf(room);
    this.start = room.drawn.slice();
    this.settle(this.start, undefined);
  }

  step(state: State, move: Move, events?: CastleEvent[]): boolean {
    const { room } = this;
    if (isOver(state)) return false;
    // Grabbing, letting go and turning on the spot move nothing, so all that can follow is a fall.
    if (move === GRAB) {
      const changed = grab(room, state, events);
      fall(room, state, events);
      return changed;
    }
    const holding = isHolding(state);
    if (move > GRAB) {
      const changed = swing(room, state, move === SWING_LEFT ? LEFT_TURN : RIGHT_TURN, events);
      if (changed && holding) this.settle(state, events);
      return changed;
    }

    if (holding && takeRampAhead(room, state, move, events)) return true;
    const from = playerCell(state);
    if (!(holding ? carry(room, state, move, events) : walk(room, state, move, events))) return false;
    const stepped = playerCell(state) !== from;
    if (stepped) takeTreasure(room, state, events);
    if (stepped && room.haunted) moveGhosts(room, state, this.ghostOrders[move], move, events);
    this.settle(state, events);
    if (stepped) takeStairs(room, state, playerCell(state), events);
    return true;
  }

  private settle(state: State, events: Events) {
    sink(this.room, state, events);
    fall(this.room, state, events);
    if (this.room.wiring.active.length > 0) updateSignals(this.room, state, events);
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
    return statusOf(state) === 'won' && !this.secretExits.includes(exitTaken(this.room, state));
  }

  isHopeless(state: State): boolean {
    this.deadEnds ??= new DeadEnds(this.room);
    return this.deadEnds.includes(state);
  }

  estimate(state: State): number {
    this.heuristics ??= new Heuristics(this.room);
    return this.heuristics.estimate(state);
  }
}
