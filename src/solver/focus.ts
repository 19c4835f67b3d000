import type { Point } from '../sim/grid';
import type { Who } from './walks';

/** What a hint points at. Walking there never loses. */
export interface Focus {
  readonly at: Point;
  /** How many moves of the way to win come before the one that it is about. */
  readonly after: number;
  /** Who is to go there, in a level that has two to steer. */
  readonly who?: Who;
  /** What to call it, where naming the thing on that cell would not do. */
  readonly words?: string;
}

const MOVES_PAST_FOCUS = 4;
const LONGEST_PREVIEW = 16;

/** How many moves of the way to win a preview shows. */
export const previewLength = ({ after }: Focus) => Math.min(LONGEST_PREVIEW, after + MOVES_PAST_FOCUS);
