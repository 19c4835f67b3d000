import { del } from 'idb-keyval';
import { storageKey } from './collections';
import { readAll, write } from './save';

/** Long after any offer to undo has gone. */
const KEPT_MS = 24 * 60 * 60 * 1000;

/** Frees the space of what was deleted. A marker stays, so that another tab or an old export does not bring it back. */
export async function emptyBin() {
  const isDue = ({ deleted, at }: { deleted?: boolean; at: number }) => deleted && Date.now() - at > KEPT_MS;
  for (const [id, draft] of readAll('draft')) {
    if (isDue(draft) && 'map' in draft.level) write('draft', id, { level: {}, deleted: true });
  }
  for (const [id, collection] of readAll('collection')) {
    if (!isDue(collection) || collection.count === 0) continue;
    await del(storageKey(id));
    write('collection', id, { ...collection, count: 0 });
  }
}
