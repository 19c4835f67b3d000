import { beside, DIRECTIONS, type Point, samePoint } from '../grid';
import { NETWORKS } from './things';
import type { PlantView } from './view';

const readingOrder = (a: Point, b: Point) => a[1] - b[1] || a[0] - b[0];

/** The run of a sorted list for which `compare` gives zero, found by halving. */
function runOf<Item>(items: readonly Item[], compare: (item: Item) => number): Item[] {
  let [first, end] = [0, items.length];
  while (first < end) {
    const middle = (first + end) >> 1;
    if (compare(items[middle]) < 0) first = middle + 1;
    else end = middle;
  }
  while (end < items.length && compare(items[end]) === 0) end++;
  return items.slice(first, end);
}

const onCell = <Item extends { readonly at: Point }>(items: readonly Item[], at: Point) =>
  runOf(items, (item) => readingOrder(item.at, at));

/**
 * What a view has on one cell, where a leak in a wall is on its face too. A view's lists are in reading order, its pipes
 * a network at a time, so this costs next to nothing in a large level.
 */
export const viewCell = ({ props, leaks, surface, pipes }: PlantView, at: Point) => ({
  props: onCell(props, at),
  leaks: [
    ...onCell(leaks, at),
    ...DIRECTIONS.flatMap((side) => onCell(leaks, beside(at, side))).filter(({ face }) => samePoint(face, at)),
  ],
  surface: onCell(surface, at),
  pipes: NETWORKS.flatMap((_, network) =>
    runOf(pipes, (pipe) => NETWORKS.indexOf(pipe.network) - network || readingOrder(pipe.at, at)),
  ),
});
