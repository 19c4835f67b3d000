import { read } from '../save/records';
import type { Store } from '../store';

const VISIT_MS = 60_000;
/** What the first room does not need waits this long, to leave it the network. */
const SETTLE_MS = 2000;

/** Keeps the camp running, if there is one, so that no stretch of play counts as an absence. */
export function keepCampRunning(store: Store) {
  const visit = () => {
    // Without a network it waits for the next turn.
    if (read(store.getState(), 'camp', 'all')) import('./camp').then(({ tendCamp }) => tendCamp(store)).catch(() => {});
    store.clock.after(VISIT_MS, visit);
  };
  store.clock.after(SETTLE_MS, visit);
}
