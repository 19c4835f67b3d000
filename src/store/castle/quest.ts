import { read } from '../save/records';
import type { AppState, Store } from '../store';
import { standingOf } from './standing';

/** The treasure that the player has asked about, until it is found. */
export function questOf(state: AppState): string | undefined {
  const treasure = read(state, 'quest', 'castle')?.treasure;
  return treasure === undefined || standingOf(state).treasures.includes(treasure) ? undefined : treasure;
}

export const setQuest = (store: Store, treasure: string | undefined) => store.save.put('quest', 'castle', { treasure });
