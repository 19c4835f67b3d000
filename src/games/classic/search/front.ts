import { DIRECTIONS } from '../../../sim/grid';
import type { Task } from '../../../solver/task';
import type { Agenda } from './agenda';
import { Habits } from './habits';
import type { Knots } from './knots';
import { type Layout, PLAYERS } from './layout';
import { Matching, NEVER } from './matching';
import { cellOf, type Position, type Stance, WALL } from './maze';
import { Pruning } from './pruning';
import { Records } from './records';
import type { Side } from './side';
import { BACKWARD, DEAD, type Meeting, type Tree } from './tree';
import { Walling } from './walling';

/** What the fronts that search from one end have in common. */
export interface End {
  readonly side: Side;
  /** Learning deadlocks pays only when pushing. */
  readonly knots?: Knots;
  readonly tree: Tree;
  readonly boxes: Int32Array;
  /** The last push may leave the player in any region, so the far end has several. */
  readonly players: readonly Position['player'][];
}

// What a front keeps of each position that it has expanded is these words, then its matching's boxes and prices.
const [NODE, CATEGORY, HEAD] = [0, 1, 2];
const WORST_CATEGORY = 2 ** 31 - 1;

/**
 * One search from one end: pushing from the start towards the goals, or pulling from the goals towards the start.
 * Each tries every single push in the end, so a front that runs out of moves has proved that there is no way.
 */
export abstract class Front extends Records {
  meeting: Meeting | undefined;
  /** Roughly its time so far, counted in positions of the simplest kind. */
  work = 0;
  /** The cell of the box that is matched to each target. */
  protected readonly boxes: Int32Array;
  protected readonly matching: Matching;
  protected readonly pruning: Pruning | undefined;
  protected readonly habits = new Habits();
  private readonly walling: Walling | undefined;

  constructor(
    protected readonly end: End,
    protected readonly mark: number,
    readonly agenda: Agenda,
    protected readonly layout: Layout,
    costs: Int32Array,
  ) {
    const { maze, backward, targets, isTarget, isLive } = end.side;
    super(HEAD + 2 * targets.length);
    this.boxes = new Int32Array(targets.length);
    this.matching = new Matching(costs, targets.length);
    const fillsEveryGoal = end.boxes.length === targets.length;
    this.pruning = backward ? undefined : new Pruning(maze, layout, isTarget, isLive, fillsEveryGoal);
    this.walling = !backward && fillsEveryGoal ? new Walling(end.side) : undefined;
  }

  /**
   * Queues the moves from the position in `boxes`, `matching` and `layout`, which has just been kept as `record`.
   * It gives that position's category, and is told its parent's.
   */
  protected abstract expand(record: number, moved: number, player: number, parents: number): number;

  override bytesAfter(more: number) {
    return super.bytesAfter(more) + this.agenda.bytes;
  }

  *begin(): Task<void> {
    const { matching, layout, boxes } = this;
    const { tree, side, players } = this.end;
    let matched: Int32Array | undefined;
    for (const player of players) {
      const spots = boxes.map((_, index) => this.spotOf(this.end.boxes[index] ?? WALL, player));
      // There may be hundreds of regions, and most give the same matching.
      if (!matched?.every((spot, index) => spot === spots[index])) {
        matching.clear();
        for (const spot of spots) {
          matching.add(spot);
          yield 1;
        }
      }
      matched = spots;
      yield 1;
      if (matching.total >= NEVER) continue;
      this.readMatching();
      layout.place(boxes);
      layout.divide(player);
      const known = tree.find(boxes, player);
      const node = known < 0 ? tree.add(-1, WALL, WALL, layout) : known;
      tree.mark(node, this.mark | (side.backward ? BACKWARD : 0));
      this.keep(node, WALL, player, WORST_CATEGORY);
    }
  }

  /** Tries waiting moves until one leads somewhere new. */
  advance() {
    const { agenda, boxes, layout } = this;
    const { tree, side, knots } = this.end;
    const { next } = side.maze;
    const direction = side.backward ? BACKWARD : 0;
    agenda.rotate();
    while (agenda.size > 0) {
      const move = agenda.pop();
      const box = Math.floor(move / next.length);
      const stance = move - box * next.length;
      const record = Math.floor(box / boxes.length);
      const target = box - record * boxes.length;
      const base = this.restore(record);
      const parent = this.words[base + NODE];
      const [from, to, player] = [boxes[target], cellOf(stance), next[stance]];
      boxes[target] = to;
      this.work += 0.25;

      let node = tree.find(boxes, player);
      if (node >= 0 && (tree.marksOn(node) & BACKWARD) !== direction) {
        this.meeting = side.backward
          ? { forward: node, link: { from: to, to: from, backward: parent } }
          : { forward: parent, link: { from, to, backward: node } };
        return;
      }
      if (node >= 0 && tree.marksOn(node) & (this.mark | DEAD)) continue;
      layout.place(boxes);
      if (knots?.matches(layout, boxes, player)) continue;
      const total = this.rematch(target, stance);
      if (total >= NEVER) continue;
      layout.divide(player);
      this.work += 0.5;
      if (node < 0) node = tree.add(parent, from, to, layout);
      tree.mark(node, this.mark | direction);
      if (total === 0 && !side.backward) this.meeting = { forward: node };
      else if (this.isLost(to, player)) {
        tree.mark(node, DEAD);
        continue;
      } else this.keep(node, to, player, this.words[base + CATEGORY]);
      return;
    }
  }

  /** A move as one number, for the agenda. It may pass 32 bits. */
  protected waiting(record: number, target: number, stance: Stance) {
    return (record * this.boxes.length + target) * this.end.side.maze.next.length + stance;
  }

  private isLost(moved: number, player: number): boolean {
    const { knots } = this.end;
    if (!knots) return false;
    const before = knots.work;
    const isLost = this.walling?.cutsOff(this.layout, this.boxes, moved) || knots.isTied(this.layout, moved, player);
    this.work += knots.work - before;
    return isLost;
  }

  private rematch(target: number, stance: Stance) {
    const { matching } = this;
    matching.boxes[target] = -1;
    matching.add(this.end.side.spotOf[stance]);
    this.readMatching();
    return matching.total;
  }

  /** The spot of a box with no other on the floor. */
  private spotOf(box: number, player: number): number {
    const { maze, spotOf } = this.end.side;
    const stances = DIRECTIONS.map((side) => box * 4 + side);
    if (stances.every((stance) => spotOf[stance] < maze.size)) return box;
    this.layout.place(Int32Array.of(box));
    this.layout.divide(player);
    return spotOf[stances.find((stance) => this.layout.regions[maze.next[stance]] === PLAYERS) as Stance];
  }

  private readMatching() {
    const { boxes, matching } = this;
    const { cellAt } = this.end.side;
    for (let target = 0; target < boxes.length; target++) boxes[target] = cellAt[matching.boxes[target]];
  }

  private keep(node: number, moved: number, player: number, parents: number) {
    const record = this.append();
    const { words } = this;
    const { boxes, prices, count } = this.matching;
    const base = record * this.stride;
    words[base + NODE] = node;
    for (let target = 0; target < count; target++) {
      words[base + HEAD + target] = boxes[target];
      words[base + HEAD + count + target] = prices[target];
    }
    words[base + CATEGORY] = this.expand(record, moved, player, parents);
  }

  private restore(record: number): number {
    const { words } = this;
    const { boxes, prices, count } = this.matching;
    const base = record * this.stride;
    for (let target = 0; target < count; target++) {
      boxes[target] = words[base + HEAD + target];
      prices[target] = words[base + HEAD + count + target];
    }
    this.readMatching();
    return base;
  }
}
