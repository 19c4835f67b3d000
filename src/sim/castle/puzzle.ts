import { DIRECTIONS, type Direction, type Point } from '../grid';
import { playerCell } from '../pose';
import { isOver, type Move, type Puzzle, type State, statusOf } from '../puzzle';
import { arcChanges, coilStriking } from './arcs';
import { face, holdsTower, isHolding } from './board';
import { carry } from './carry';
import { DeadEnds } from './dead-ends';
import type { CastleEvent, Events } from './events';
import { fall } from './falling';
import { marchingOrders, moveGhosts } from './ghosts';
import { grab } from './grab';
import { Heuristics } from './heuristics';
import { moveRobot } from './robot';
import { Room } from './room';
import { updateSignals } from './signals';
import { sink } from './sinking';
import {
  cellsToLeaveFrom,
  exitTaken,
  noteRobotWaiting,
  secretExitsOf,
  sharedStairs,
  takeRampAhead,
  takeStairs,
} from './stairs';
import { LEFT_TURN, RIGHT_TURN, swing } from './swing';
import type { RoomArrival, RoomPlan } from './things';
import { carryTower } from './tower';
import { takeTreasure } from './treasures';
import { walk } from './walk';

/** The last four are the robot's steps: north, east (as `e` is taken), south and west. */
export const CASTLE_LETTERS = 'urdlgqenosw';
export const GRAB = 4;
export const SWING_LEFT = 5;
export const SWING_RIGHT = 6;
/** A step of the robot's is this plus its direction. */
export const ROBOT_STEP = 7;

const HIS_MOVES = [...DIRECTIONS, GRAB, SWING_LEFT, SWING_RIGHT];
const ROBOT_MOVES = DIRECTIONS.map((direction) => ROBOT_STEP + direction);

/** A puzzle that is played in a room, and so can be drawn and described as one. */
export interface RoomPuzzle extends Puzzle<CastleEvent> {
  readonly room: Room;
}

/** A castle room. One input runs one tick: player or robot, ghosts, sinking, falling, signals, stairs, arcs. */
export class CastlePuzzle implements RoomPuzzle {
  readonly letters = CASTLE_LETTERS;
  readonly room: Room;
  readonly start: State;
  readonly moves: readonly Move[];
  readonly cellCount: number;
  private readonly orders: Uint16Array[];
  private readonly secretExits: number[];
  /** By cell: whether he might finish from there. Elsewhere the robot need not be looked for. */
  private readonly isByExit: Uint8Array;
  /** Scratch space: the position before a tick that an arc may refuse. */
  private readonly before: State;
  /** Only a search needs these. */
  private deadEnds: DeadEnds | undefined;
  private heuristics: Heuristics | undefined;

  constructor(plan: RoomPlan, arrival?: RoomArrival) {
    const room = new Room(plan, arrival);
    this.room = room;
    this.cellCount = room.cellCount;
    this.moves = room.hasRobot ? [...HIS_MOVES, ...ROBOT_MOVES] : HIS_MOVES;
    this.orders = room.haunted || room.hasTower ? marchingOrders(room) : [];
    this.secretExits = secretExitsOf(room);
    this.isByExit = new Uint8Array(room.cellCount);
    if (room.hasRobot) for (const cell of cellsToLeaveFrom(room)) this.isByExit[cell] = 1;
    this.start = room.drawn.slice();
    this.before = room.drawn.slice();
    this.settle(this.start, undefined);
  }

  step(state: State, move: Move, events?: CastleEvent[]): boolean {
    if (isOver(state)) return false;
    return this.room.coils.length > 0 ? this.tickAmongArcs(state, move, events) : this.tick(state, move, events);
  }

  /** A move that would leave him in an arc is refused, though a step still turns him. */
  private tickAmongArcs(state: State, move: Move, events: Events): boolean {
    const { room, before } = this;
    const firstEvent = events?.length ?? 0;
    before.set(state);
    if (!this.tick(state, move, events)) return false;
    const struck = playerCell(state);
    const coil = coilStriking(room, state, struck);
    if (coil < 0) {
      events?.push(...arcChanges(room, before, state));
      return true;
    }
    state.set(before);
    events?.splice(firstEvent);
    const turned = move < GRAB && !isHolding(state) && face(state, move, events);
    events?.push({ type: 'shocked', coil: room.points[coil], at: room.points[struck] });
    return turned;
  }

  private tick(state: State, move: Move, events: Events): boolean {
    const { room } = this;
    if (!room.hasRobot) return move < ROBOT_STEP && this.movePlayer(state, move, events);
    const arrivedOn = this.sharedStairs(state);
    if (move < ROBOT_STEP ? !this.movePlayer(state, move, events) : !this.moveRobot(state, move - ROBOT_STEP, events))
      return false;
    if (isOver(state)) return true;
    const stairs = this.sharedStairs(state);
    if (stairs >= 0 && stairs !== arrivedOn) takeStairs(room, state, stairs, events);
    else if (events && move >= ROBOT_STEP) noteRobotWaiting(room, state, events);
    return true;
  }

  private sharedStairs(state: State): number {
    return this.isByExit[playerCell(state)] ? sharedStairs(this.room, state) : -1;
  }

  private moveRobot(state: State, direction: Direction, events: Events): boolean {
    const changed = moveRobot(this.room, state, direction, events);
    if (changed) this.settle(state, events);
    return changed;
  }

  private movePlayer(state: State, move: Move, events: Events): boolean {
    const { room } = this;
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
    if (!(holding ? this.carry(state, move, events) : walk(room, state, move, events))) return false;
    const stepped = playerCell(state) !== from;
    if (stepped) takeTreasure(room, state, events);
    if (stepped && room.haunted) moveGhosts(room, state, this.orders[move], move, events);
    this.settle(state, events);
    if (stepped) takeStairs(room, state, playerCell(state), events);
    return true;
  }

  private carry(state: State, direction: Direction, events: Events): boolean {
    return holdsTower(this.room, state)
      ? carryTower(this.room, state, this.orders[direction], direction, events)
      : carry(this.room, state, direction, events);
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
