import type { Task } from '../../../solver/task';
import type { End, Front } from './front';
import { HaulFront } from './haul-front';
import type { Knots } from './knots';
import { Layout } from './layout';
import type { Seat } from './line-up';
import type { Position } from './maze';
import { type Plan, planOf } from './plan';
import { type Side, sideOf } from './side';
import { StepFront } from './step-front';
import { FIRST_FRONT, type Shift, Tree } from './tree';

/** Work in one turn of a front. */
const TURN = 100;
/** No turn makes more positions than this. */
const MOST_IN_A_TURN = 2 * TURN;

/**
 * Fronts that take turns at one position, from both ends. They share a tree, so any two that meet have found a way,
 * and what one shows to be lost is lost for all.
 */
export class Team {
  work = 0;
  result: Shift[] | 'unsolvable' | undefined;
  private readonly task: Task<Shift[] | 'unsolvable'>;
  private readonly tree: Tree;
  private readonly members: { readonly front: Front; readonly seat: Seat; spent: number }[] = [];
  private readonly plans = new Map<string, Plan>();
  private readonly near: End;
  private far: End | undefined;

  constructor(
    side: Side,
    private readonly knots: Knots,
    private readonly start: Position,
    lineUp: readonly Seat[],
    /** Settles ties between hauls, so that each seed searches in another order. */
    private readonly seed = 0,
  ) {
    this.tree = new Tree(side.maze);
    this.near = { side, knots, tree: this.tree, boxes: start.boxes, players: [start.player] };
    this.task = this.run(lineUp);
  }

  /** The most that it will hold after its next turn. */
  get bytes() {
    const { tree, knots, near, members, plans } = this;
    const growing = [tree, knots, ...members.map(({ front }) => front)];
    const costs = near.side.costs.byteLength * (2 + plans.size);
    return growing.reduce((sum, each) => sum + each.bytesAfter(MOST_IN_A_TURN), costs);
  }

  /** Takes one turn, and gives the work done. */
  advance(): number {
    const turn = this.task.next();
    if (turn.done) this.result = turn.value;
    else this.work += turn.value;
    return turn.done ? 0 : turn.value;
  }

  /** The first seat must face forwards, so that those which pull have a start to find. */
  private *run(lineUp: readonly Seat[]): Task<Shift[] | 'unsolvable'> {
    const { members } = this;
    for (;;) {
      const seat = lineUp[members.length];
      if (seat && this.work >= seat.joinsAt) {
        const front = yield* this.frontFor(seat);
        yield* front.begin();
        members.push({ front, seat, spent: Math.min(...members.map(({ spent }) => spent), this.work) });
        continue;
      }
      const member = members.reduce((least, each) => (each.spent < least.spent ? each : least));
      const { front } = member;
      const before = front.work;
      while (front.work < before + TURN && front.agenda.size > 0 && !front.meeting) front.advance();
      if (front.meeting) return this.tree.wayThrough(front.meeting);
      if (front.agenda.size === 0) return 'unsolvable';
      const done = Math.ceil(front.work - before);
      member.spent += done / member.seat.share;
      yield done;
    }
  }

  private *frontFor({ backward, style }: Seat): Task<Front> {
    const mark = FIRST_FRONT << this.members.length;
    const end = backward ? yield* this.farEnd() : this.near;
    if (!style) return new StepFront(end, mark);
    const name = `${backward} ${style.outlets}`;
    const other = backward ? this.near : yield* this.farEnd();
    const plan = this.plans.get(name) ?? (yield* planOf(end, other, style.outlets));
    this.plans.set(name, plan);
    return new HaulFront(end, mark, plan, style, Math.imul(this.seed * 8 + this.members.length - 1, 0x51ed270b));
  }

  private *farEnd(): Task<End> {
    if (this.far) return this.far;
    const { maze } = this.near.side;
    const side = yield* sideOf(maze, this.start);
    const players = new Layout(maze).cellOfEachRegion(maze.goals);
    this.far = { side, tree: this.tree, boxes: maze.goals, players };
    return this.far;
  }
}
