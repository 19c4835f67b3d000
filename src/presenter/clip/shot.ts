import { clamp, type Point } from '../../sim/grid';
import type { Size } from '../camera';

/** With more cells than this each way in view, nobody could make out what is on them. */
export const MOST_CELLS = 64;
/** Shown round the walk, in a room that is too large to show whole. */
const NEARBY = 5;

/** In pixels. A chat shows a picture at about this size, so it is passed only to keep cells from getting too small. */
const USUAL = { width: 640, height: 480 };
const CELLS = { least: 14, fair: 32, most: 72 };
const LARGEST_SIDE = MOST_CELLS * CELLS.least;
/** Leaves room for the caption. */
const LEAST_WIDTH = 480;
/** In cells, for what sticks out of a room. */
const MARGIN = 0.4;

/** What a clip has in view, in pixels: its size, that of a cell, and where the board's corner is. */
export interface Shot extends Size {
  readonly cell: number;
  readonly corner: Point;
}

/** Along one side: the first cell in view, and how many are. */
function spanOf(side: number, walked: readonly number[]) {
  if (side <= MOST_CELLS) return { first: 0, count: side };
  const [from, to] = [Math.min(...walked), Math.max(...walked) + 1];
  const nearby = clamp(Math.floor((MOST_CELLS - (to - from)) / 2), 0, NEARBY);
  const first = Math.max(0, from - nearby);
  return { first, count: Math.min(side, to + nearby) - first };
}

/** Frames a whole room, or as much of a large one as is walked in. There is no shot if even that is too much. */
export function shotOf(room: Size, walk: readonly Point[]): Shot | undefined {
  const [across, down] = [room.width, room.height].map((side, axis) =>
    spanOf(
      side,
      walk.map((at) => at[axis]),
    ),
  );
  const longest = Math.max(across.count, down.count);
  if (longest > MOST_CELLS) return;
  const usual = Math.min(USUAL.width / across.count, USUAL.height / down.count);
  // Even, so that half cells meet without seams.
  const even = (pixels: number) => 2 * Math.floor(pixels / 2);
  const cell = even(Math.min(clamp(usual, CELLS.fair, CELLS.most), LARGEST_SIDE / longest));
  const width = Math.max(LEAST_WIDTH, even((across.count + 2 * MARGIN) * cell));
  const height = even((down.count + 2 * MARGIN) * cell);
  const cornerOf = ({ first, count }: typeof across, pixels: number) => pixels / 2 - (first + count / 2) * cell;
  return { width, height, cell, corner: [cornerOf(across, width), cornerOf(down, height)] };
}
