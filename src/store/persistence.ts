import { read, readFolder } from './save/records';
import type { AppState, Store } from './store';

/** Fewer wins than this are soon made again. */
const WINS_WORTH_KEEPING = 5;

function hasMuchToLose(state: AppState): boolean {
  const wins = [...state.records].reduce(
    (sum, [folder, { size }]) => sum + (folder.startsWith('result/') ? size : 0),
    0,
  );
  return (
    wins >= WINS_WORTH_KEEPING || [...readFolder(state, 'draft').values()].some(({ ancestors }) => ancestors?.length)
  );
}

/** Resolves to true only once in a browser: when it first holds something worth keeping that it has not promised to keep. */
export async function isTimeToWarnOfClearing(store: Store): Promise<boolean> {
  const isDue = () => hasMuchToLose(store.getState()) && !read(store.getState(), 'told', 'clearing');
  if (!isDue() || (await store.storage.isPersistent()) || !isDue()) return false;
  // With no storage at all there is nothing to clear, and that has been said.
  return store.save.put('told', 'clearing', {});
}
