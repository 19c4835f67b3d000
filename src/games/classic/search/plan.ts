import type { Task } from '../../../solver/task';
import type { End } from './front';
import { Hauls } from './hauls';
import { PLAYERS } from './layout';
import { NEVER } from './matching';
import { cellOf, WALL } from './maze';
import { type Outlets, type Unpacked, unpack } from './unpacking';

/** Added to the cost of bringing a box to a target from where the plan leaves it no way there. */
export const ASTRAY = 1 << 14;

/** A stage is reached when every cell that it `has` holds a box, and the player is in its `zone`. */
export interface Stage {
  /** What it changes: a box comes to one cell, and has left another, or the wall. */
  readonly from: number;
  readonly to: number;
  readonly has: Uint8Array;
  readonly zone: Uint8Array;
}

/** An order in which to fill the targets, parking boxes on the way if need be. Its first stage has no box placed. */
export interface Plan {
  readonly stages: readonly Stage[];
  /** As a side's costs, but by the ways that are still open when each target's turn comes. */
  readonly costs: Int32Array;
}

/** One step of the unpacking: the box that is `moved` goes from where it was `before`. */
type Step = Unpacked & { readonly before: Unpacked };

function* costsOf({ side }: End, hauls: Hauls, steps: readonly Step[], last: Unpacked): Task<Int32Array> {
  const { length: count } = side.targets;
  const costs = side.costs.map((cost, at) =>
    cost === 0 || cost >= NEVER || last.boxes[at % count] !== WALL ? cost : cost + ASTRAY,
  );
  const travelled = new Int32Array(count);
  for (const { before, moved, boxes, player } of steps) {
    hauls.place(before.boxes, before.player);
    hauls.find(before.boxes[moved]);
    const sofar = travelled[moved];
    for (let haul = 0; haul < hauls.count; haul++) {
      const [end, cost] = [hauls.ends[haul], sofar + hauls.lengths[haul]];
      const at = side.spotOf[end] * count + moved;
      costs[at] = Math.min(costs[at], cost);
      if (cellOf(end) === boxes[moved] && side.maze.next[end] === player) travelled[moved] = cost;
    }
    yield 2;
  }
  return costs;
}

export function* planOf(end: End, other: End, outlets: Outlets): Task<Plan> {
  const { maze } = end.side;
  const hauls = new Hauls(maze, other.side.backward);
  const last = yield* unpack(end, other, outlets);
  const steps: Step[] = [];
  for (let step = last; step.before; step = step.before) steps.push(step as Step);

  const stageOf = (from: number, to: number, boxes: Int32Array, player: number): Stage => {
    hauls.place(boxes, player);
    const has = new Uint8Array(maze.size);
    for (const box of boxes) if (box !== WALL) has[box] = 1;
    const zone = has.map((_, cell) => Number(hauls.layout.regions[cell] === PLAYERS));
    return { from, to, has, zone };
  };
  // Boxes that could not be cleared come first, the deepest before the others.
  const { nearest } = other.side;
  const stuck = last.boxes.filter((box) => box !== WALL).sort((a, b) => nearest[b] - nearest[a]);
  const stages = [
    ...[WALL, ...stuck].map((to, count) => stageOf(WALL, to, stuck.subarray(0, count), last.player)),
    ...steps.map(({ before, boxes, moved }) => stageOf(boxes[moved], before.boxes[moved], before.boxes, before.player)),
  ];
  return { stages, costs: yield* costsOf(end, hauls, steps.toReversed(), last) };
}
