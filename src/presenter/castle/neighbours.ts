import type { RoomPlan } from '../../sim/castle/things';
import type { Facing } from '../../sim/grid';

/** Another room, as far as the player may know of it. A hidden room that he has not found has none of these. */
export interface Neighbour {
  readonly id?: string;
  readonly title?: string;
  /** Where it lies from here: above, below, or to one side on the same floor. */
  readonly way?: Facing;
  /** Known for a room under a hole. */
  readonly plan?: RoomPlan;
}

/** What a room shows and says of the castle around it. */
export interface Neighbours {
  room(id: string | undefined): Neighbour;
  /** Whether a ramp into a room takes no cargo. */
  isBarred(id: string | undefined): boolean;
  /** The rooms at a rope's other end. */
  endsOf(rope: string): readonly Neighbour[];
  /** The room whose hole is over one of this room's landings. */
  above(landing: string): Neighbour | undefined;
  /** Which of `ROPE_EMBLEMS` a rope has. */
  emblemOf(rope: string): number;
}

export const ROPE_EMBLEMS = 'spade club boat mushroom flag tower flask fir bow boot cup house'.split(' ');

/** The great journey's ropes are gold. */
export const isGolden = (rope: string) => rope.startsWith('castle/great-');

/** A rope on a secret door is not shown either, unless it is gold: the great journey is meant to be seen. */
export const showsRope = ({ kind, group = '' }: { kind: string; group?: string }) =>
  isGolden(group) || kind !== 'secret-door';

/** For a room that stands alone. */
export const NO_NEIGHBOURS: Neighbours = {
  room: (id) => ({ id }),
  isBarred: () => false,
  endsOf: () => [],
  above: () => undefined,
  emblemOf: () => 0,
};
