import { BOX, type Layout } from './layout';
import { WALL } from './maze';
import type { Plan } from './plan';

/** How far a position has got with a plan, and how far it would be with one box moved. */
export class Progress {
  /** The last stage that it has reached. */
  stage = 0;
  /** For each stage: how many of its cells lack a box, and which, if it is just one. */
  private readonly gaps: Int32Array;
  private readonly gap: Int32Array;
  /** With a box lifted: the stage that stands without it, and that which it would reach on each cell. */
  private stageWithout = 0;
  private readonly stageWith: Int32Array;
  private player = WALL;

  constructor(private readonly plan: Plan) {
    this.gaps = new Int32Array(plan.stages.length);
    this.gap = new Int32Array(plan.stages.length);
    this.stageWith = new Int32Array(plan.stages[0].has.length);
  }

  read({ regions }: Layout, player: number) {
    const { stages } = this.plan;
    this.player = player;
    this.stage = 0;
    let gaps = 0;
    let gap = WALL;
    for (let stage = 1; stage < stages.length; stage++) {
      const { from, to, zone } = stages[stage];
      if (from !== WALL && regions[from] !== BOX) {
        gaps--;
        gap ^= from;
      }
      if (regions[to] !== BOX) {
        gaps++;
        gap ^= to;
      }
      this.stageWith[this.gap[stage]] = 0;
      this.gaps[stage] = gaps;
      this.gap[stage] = gaps === 1 ? gap : WALL;
      if (gaps === 0 && zone[player]) this.stage = stage;
    }
  }

  lift(box: number) {
    const { gaps, gap, stageWith, player } = this;
    const { stages } = this.plan;
    this.stageWithout = 0;
    for (let stage = 1; stage < stages.length; stage++) stageWith[gap[stage]] = 0;
    for (let stage = 1; stage < stages.length; stage++) {
      if (gaps[stage] > 1 || stages[stage].has[box]) continue;
      if (gaps[stage] === 1) stageWith[gap[stage]] = stage;
      else if (stages[stage].zone[player]) this.stageWithout = stage;
    }
  }

  /** The stage with the lifted box put down on a cell. */
  stageIf(cell: number, player: number): number {
    const stage = this.stageWith[cell];
    return stage > this.stageWithout && this.plan.stages[stage].zone[player] ? stage : this.stageWithout;
  }
}
