import type { Chapter } from '../../games/campaign';
import type { Point } from '../../sim/grid';

/** A line on the map. One with no `from` comes down from the floor above, and one with no `to` leads on below. */
export interface Way {
  readonly kind: 'main' | 'optional' | 'secret';
  readonly from?: string;
  readonly to?: string;
  readonly points: readonly Point[];
}

/** A chapter's band of the map, with every point in hundredths of its width and height. */
export interface FloorPlan {
  readonly places: Readonly<Record<string, Point>>;
  readonly ways: readonly Way[];
}

interface Layout {
  readonly main: readonly Point[];
  /** How far across the way comes in, and goes out. */
  readonly entry: number;
  readonly exit: number;
  readonly optional: readonly Point[];
  readonly hidden: Point;
  /** The corners that take the secret way round other rooms. */
  readonly detour: readonly Point[];
}

/** Where the stairs are drawn on the bands. */
const [LEFT, RIGHT] = [14.8, 85.2];
const ROOMS_ACROSS_A_PHONE = 4;

const column = (index: number, count: number) => (count === 1 ? 50 : LEFT + ((RIGHT - LEFT) * index) / (count - 1));

/** One row from stair to stair, with the side rooms under it. Every other floor runs right to left. */
function straight({ levels, optional = [] }: Chapter, isMirrored: boolean, secretFrom: number): Layout {
  const across = (index: number) => column(isMirrored ? levels.length - 1 - index : index, levels.length);
  const [upper, lower] = [optional.length > 0 ? 27 : 50, 66];
  const lastFree = levels.length - optional.length - 2;
  return {
    main: levels.map((_, index) => [across(index), upper]),
    entry: isMirrored ? RIGHT : LEFT,
    exit: isMirrored ? LEFT : RIGHT,
    optional: optional.map((_, index) => [across(levels.length - 2 - index), lower]),
    hidden: [across(Math.min(secretFrom + 0.5, lastFree - 0.5)), lower],
    detour: [],
  };
}

/** For a phone: a row out, a row back, and the side rooms in a third. */
function folded({ levels, optional = [] }: Chapter, secretFrom: number): Layout {
  const across = (index: number) => column(index, ROOMS_ACROSS_A_PHONE);
  const gap = across(Math.min(secretFrom + 0.5, 2.5));
  return {
    main: levels.map((_, index) =>
      index < ROOMS_ACROSS_A_PHONE ? [across(index), 20] : [across(2 * ROOMS_ACROSS_A_PHONE - 1 - index), 47],
    ),
    entry: LEFT,
    exit: LEFT,
    optional: optional.map((_, index) => [across(index + 1), 74]),
    hidden: [RIGHT, 74],
    detour:
      secretFrom < ROOMS_ACROSS_A_PHONE
        ? [
            [gap, 28],
            [gap, 64],
          ]
        : [],
  };
}

function join(chapter: Chapter, layout: Layout, secretFrom: string | undefined): FloorPlan {
  const { levels, optional = [], hidden } = chapter;
  const { entry, exit } = layout;
  const places: Record<string, Point> = Object.fromEntries([
    ...levels.map((id, index) => [id, layout.main[index]]),
    ...optional.map((id, index) => [id, layout.optional[index]]),
    ...(hidden ? [[hidden, layout.hidden]] : []),
  ]);
  const chain = (kind: Way['kind'], ids: readonly string[]) =>
    ids.slice(1).map((to, index): Way => ({ kind, from: ids[index], to, points: [places[ids[index]], places[to]] }));
  const levelWith = (id: string, x: number): Point => [x, places[id][1]];
  const [first, last] = [levels[0], levels[levels.length - 1]];
  const ways: Way[] = [
    { kind: 'main', to: first, points: [[entry, 0], levelWith(first, entry), places[first]] },
    ...chain('main', levels),
    { kind: 'main', from: last, points: [places[last], levelWith(last, exit), [exit, 100]] },
    ...optional
      .slice(0, 1)
      .map((to): Way => ({ kind: 'optional', from: last, to, points: [levelWith(to, exit), places[to]] })),
    ...chain('optional', optional),
  ];
  if (hidden && secretFrom)
    ways.push({
      kind: 'secret',
      from: secretFrom,
      to: hidden,
      points: [places[secretFrom], ...layout.detour, layout.hidden],
    });
  return { places, ways };
}

/** Lays out the chapter at `index` for both sizes of screen. `secretFrom` is the room that leads to its hidden one. */
export function planFloor(chapter: Chapter, index: number, secretFrom?: string): Record<'wide' | 'narrow', FloorPlan> {
  const position = secretFrom ? chapter.levels.indexOf(secretFrom) : 0;
  const wide = straight(chapter, index % 2 === 1, position);
  const narrow = chapter.levels.length > ROOMS_ACROSS_A_PHONE ? folded(chapter, position) : wide;
  return { wide: join(chapter, wide, secretFrom), narrow: join(chapter, narrow, secretFrom) };
}
