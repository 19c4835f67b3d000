import type { Chapter } from '../../games/campaign';
import type { Point } from '../../sim/grid';

/** A line on the map. One with no `from` comes down from the band above. */
export interface Way {
  readonly from?: string;
  readonly points: readonly Point[];
}

/** A chapter's band of the map, with every point in hundredths of its width and height. */
interface FloorPlan {
  readonly places: readonly Point[];
  readonly ways: readonly Way[];
}

/** Where the way comes into a band, and goes out. */
const SIDES = [14.8, 85.2];
const MIDDLE = 50;

/** One row from side to side. Every other band runs right to left. */
export function planFloor({ levels }: Chapter, index: number): FloorPlan {
  const [entry, exit] = index % 2 ? SIDES.toReversed() : SIDES;
  const across = (place: number) =>
    levels.length === 1 ? MIDDLE : entry + ((exit - entry) * place) / (levels.length - 1);
  const places = levels.map((_, place): Point => [across(place), MIDDLE]);
  const onward = (place: number): Point[] =>
    places[place + 1]
      ? [places[place + 1]]
      : [
          [exit, MIDDLE],
          [exit, 100],
        ];
  const ways: Way[] = [
    { points: [[entry, 0], [entry, MIDDLE], places[0]] },
    ...levels.map((from, place) => ({ from, points: [places[place], ...onward(place)] })),
  ];
  return { places, ways };
}
