import type { Clock } from '../services';

const SLICE_MS = 20;

/** Maps a list with a pause now and then, so that a huge collection does not freeze the page. */
export async function mapInSlices<Item, Value>(
  clock: Clock,
  items: readonly Item[],
  map: (item: Item, index: number) => Value,
  signal?: AbortSignal,
): Promise<Value[]> {
  const values: Value[] = [];
  let restedAt = clock.elapsed();
  for (const item of items) {
    if (clock.elapsed() - restedAt > SLICE_MS) {
      await new Promise<void>((resume) => clock.after(0, resume));
      signal?.throwIfAborted();
      restedAt = clock.elapsed();
    }
    values.push(map(item, values.length));
  }
  return values;
}
