import { read, readFolder } from '../save/records';
import type { AppState, Store } from '../store';

const VISIT_MS = 60_000;
/** What the first room does not need waits this long, to leave it the network. */
const SETTLE_MS = 2000;

const castleResults = (state: AppState) => readFolder(state, 'result', 'castle/');

/** Keeps the camp running, if there is one, so that no stretch of play counts as an absence. */
export function keepCampRunning(store: Store) {
  const tend = () => {
    // Without a network it waits for the next turn.
    if (read(store.getState(), 'camp', 'all')) import('./camp').then(({ tendCamp }) => tendCamp(store)).catch(() => {});
  };
  const visit = () => {
    tend();
    store.clock.after(VISIT_MS, visit);
  };
  store.clock.after(SETTLE_MS, visit);
  // Food arrives as it is banked, so that a loop waiting for it is running even if the game is closed at once.
  store.subscribe((now, before) => castleResults(now) !== castleResults(before) && tend());
}
