import type { Point } from '../../sim/grid';
import type { Size } from '../camera';

/** What a list has on a cell. */
export type Lookup<Item> = (x: number, y: number) => readonly Item[];

const NOTHING = [] as const;

/** Sorts a list by cell, so that a part of the picture costs no more in a large level than in a small one. */
export function lookupOf<Item extends { readonly at: Point }>(
  { width, height }: Size,
  items: readonly Item[],
): Lookup<Item> {
  const cells = new Array<Item[] | undefined>(width * height);
  for (const item of items) {
    const index = item.at[1] * width + item.at[0];
    // Pushing would leave room for many more on every cell.
    cells[index] = cells[index]?.concat(item) ?? [item];
  }
  return (x, y) => (x >= 0 && x < width && y >= 0 && cells[y * width + x]) || NOTHING;
}

/** Remembers a function's last result, for as long as it is asked about the very same things. */
export function remembering<Inputs extends unknown[], Result>(work: (...inputs: Inputs) => Result) {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs: Inputs): Result => {
    if (!last?.inputs.every((input, index) => input === inputs[index])) last = { inputs, result: work(...inputs) };
    return last.result;
  };
}
