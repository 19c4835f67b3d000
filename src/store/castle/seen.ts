import type { Campaign } from '../../games/campaign';
import { hasVisited, levelKey } from '../campaign';
import type { AppState, Store } from '../store';
import { addToStanding, standingRecord } from './standing';

/** Whether he has been in a room or chamber. An older save knows only of those in which he has moved. */
export const hasSeen = (state: AppState, castle: Campaign, id: string) =>
  standingRecord(state, castle).seen.includes(id) || hasVisited(state, levelKey(castle, id));

export function noteSeen(store: Store, castle: Campaign, id: string) {
  if (!standingRecord(store.getState(), castle).seen.includes(id)) addToStanding(store, castle, { seen: [id] });
}
