import { DIRECTIONS } from '../../../sim/grid';
import type { Task } from '../../../solver/task';
import { Hauls } from './hauls';
import { PLAYERS } from './layout';
import { NEVER } from './matching';
import { cellOf, type Maze, type Position, WALL } from './maze';

/** A way to play a maze: pushing towards the goals, or pulling from them towards a start. It knows what a lone box can do. */
export interface Side {
  readonly maze: Maze;
  readonly backward: boolean;
  readonly targets: Int32Array;
  readonly isTarget: Uint8Array;
  /** Each stance has a spot. That is its cell, unless a box there cuts the floor: then each further part has a number of its own. */
  readonly spotOf: Int32Array;
  readonly cellAt: Int32Array;
  /** `costs[spot * targets.length + target]` is the steps that bring a lone box from a spot to a target. */
  readonly costs: Int32Array;
  /** The least of a cell's costs, whether it has any, and with the player on which sides, as bits. */
  readonly nearest: Int32Array;
  readonly isLive: Uint8Array;
  readonly liveSides: Uint8Array;
}

function spotsOf({ size, next }: Maze, { clumps }: Hauls) {
  const spotOf = new Int32Array(size * 4);
  const sidesOf = new Uint8Array(size * 4);
  const cells = [...Array(size).keys()];
  clumps.place(new Int32Array());
  clumps.lift(WALL);
  for (let cell = 1; cell < size; cell++) {
    let done = 0;
    for (let side = 0; side < 4; side++) {
      if (done & (1 << side) || next[cell * 4 + side] === WALL) continue;
      const sides = clumps.sidesFrom(cell, side);
      const spot = done === 0 ? cell : cells.push(cell) - 1;
      for (let each = 0; each < 4; each++) if (sides & (1 << each)) spotOf[cell * 4 + each] = spot;
      sidesOf[spot] = sides;
      done |= sides;
    }
  }
  return { spotOf, sidesOf, cellAt: Int32Array.from(cells) };
}

/** Whether the costs of both sides would fit in memory, and their sums stay below `NEVER`. */
export function canMeasure({ size, goals }: Maze, bytes: number): boolean {
  const costs = size * goals.length;
  return 4 * costs <= NEVER && 2 * costs * Int32Array.BYTES_PER_ELEMENT <= bytes;
}

/** The forward side; or, given a start to pull towards, the backward one. */
export function* sideOf(maze: Maze, start?: Position): Task<Side> {
  const { size, next } = maze;
  const targets = start?.boxes ?? maze.goals;
  const { length: count } = targets;
  // The ways to a target are the ways from it, made by the opposite kind of move.
  const hauls = new Hauls(maze, !start);
  const { spotOf, sidesOf, cellAt } = spotsOf(maze, hauls);
  const costs = new Int32Array(cellAt.length * count).fill(NEVER, count);
  const nearest = new Int32Array(size).fill(NEVER);
  const isTarget = new Uint8Array(size);
  const liveSides = new Uint8Array(size);
  function reach(target: number, stance: number, cost: number) {
    const spot = spotOf[stance];
    costs[spot * count + target] = Math.min(costs[spot * count + target], cost);
    nearest[cellOf(stance)] = Math.min(nearest[cellOf(stance)], cost);
    liveSides[cellOf(stance)] |= sidesOf[spot];
  }
  for (const [target, cell] of targets.entries()) {
    isTarget[cell] = 1;
    const box = Int32Array.of(cell);
    for (const player of start ? [start.player] : hauls.layout.cellOfEachRegion(box)) {
      hauls.place(box, player);
      for (const side of DIRECTIONS)
        if (hauls.layout.regions[next[cell * 4 + side]] === PLAYERS) reach(target, cell * 4 + side, 0);
      hauls.find(cell);
      for (let haul = 0; haul < hauls.count; haul++) reach(target, hauls.ends[haul], hauls.lengths[haul]);
    }
    yield 1;
  }
  const isLive = new Uint8Array(size).map((_, cell) => Number(nearest[cell] < NEVER));
  return { maze, backward: start !== undefined, targets, isTarget, spotOf, cellAt, costs, nearest, isLive, liveSides };
}
