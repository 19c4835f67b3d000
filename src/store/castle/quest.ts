import { type Campaign, keyOf } from '../../games/campaign';
import { read } from '../save/records';
import type { AppState, Store } from '../store';
import { standingOf } from './standing';

/** The treasure that the player has asked about, until it is found. */
export function questOf(state: AppState, castle: Campaign): string | undefined {
  const treasure = read(state, 'quest', keyOf(castle))?.treasure;
  return treasure === undefined || standingOf(state, castle).treasures.includes(treasure) ? undefined : treasure;
}

export const setQuest = (store: Store, castle: Campaign, treasure: string | undefined) =>
  store.save.put('quest', keyOf(castle), { treasure });
