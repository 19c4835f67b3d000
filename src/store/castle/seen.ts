import { castleCampaign } from '../../games/castle/campaign';
import { hasVisited, levelKey } from '../campaign';
import type { AppState, Store } from '../store';
import { addToStanding, standingRecord } from './standing';

/** Whether he has been in a room or chamber. An older save knows only of those in which he has moved. */
export const hasSeen = (state: AppState, id: string) =>
  standingRecord(state).seen.includes(id) || hasVisited(state, levelKey(castleCampaign, id));

export function noteSeen(store: Store, id: string) {
  if (!standingRecord(store.getState()).seen.includes(id)) addToStanding(store, { seen: [id] });
}
