import { findAll, type Point } from '../grid';
import type { Hole, RoomPlan, Treasure } from './things';

/** A landing's name in the whole castle. */
export const landingKey = (room: string | undefined, id: string | undefined) => `${room}/${id}`;

export const rampsIn = (plan: RoomPlan) => findAll(plan, 'stairs-down', 'stairs-up').filter(({ thing }) => thing.ramp);

/** What ties a room to the rest of the castle, in reading order, and the bytes of state that remember it. */
export class Crossings {
  /** Its byte holds the type of the last object to fall. Holes over one landing share theirs. */
  readonly holes: readonly { readonly hole: Hole; readonly cell: number; readonly byte: number }[];
  readonly treasures: readonly { readonly treasure: Treasure; readonly cell: number; readonly byte: number }[];
  /** When he has left by stairs beside him, one more than their direction. It is zero in a room where he cannot. */
  readonly exitByte: number;
  /** The offset after the last byte of state that these claimed. */
  readonly end: number;

  constructor(plan: RoomPlan, cellAt: (at: Point) => number, firstByte: number, hasRobot: boolean) {
    const landings = new Map<string, number>();
    let next = firstByte;
    this.holes = findAll(plan, 'hole').map(({ thing, at }) => {
      const key = landingKey(thing.to, thing.landing);
      const byte = landings.get(key) ?? next++;
      landings.set(key, byte);
      return { hole: thing, cell: cellAt(at), byte };
    });
    this.treasures = findAll(plan, 'treasure').map(({ thing, at }) => ({
      treasure: thing,
      cell: cellAt(at),
      byte: next++,
    }));
    this.exitByte = hasRobot || rampsIn(plan).length > 0 ? next++ : 0;
    this.end = next;
  }
}
