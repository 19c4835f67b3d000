import { castleCampaign } from '../../games/castle/campaign';
import { reactorCampaign } from '../../games/reactor/campaign';
import { look } from '../../sim/camp/news';
import { resume } from '../../sim/camp/queue';
import { bank, type Camp, fitToContent, newCamp, raiseFlags } from '../../sim/camp/state';
import { catchUp } from '../../sim/camp/time';
import { hasFoundSecret, hasVisited, isFinished, levelKey } from '../campaign';
import { read, readFolder } from '../save/records';
import type { AppState, Store } from '../store';
import { content } from './content';

/** The flags that playing has earned. */
function storyFlags(state: AppState): string[] {
  const floors = castleCampaign.chapters.filter((floor) => isFinished(state, castleCampaign, floor));
  const secrets = castleCampaign.chapters.filter((floor) => hasFoundSecret(state, castleCampaign, floor));
  const groups = reactorCampaign.chapters.filter(({ levels }) =>
    levels.some((id) => hasVisited(state, levelKey(reactorCampaign, id))),
  );
  return [
    ...floors.map(({ number }) => `floor-${number}`),
    ...secrets.map((_, index) => `ducks-${index + 1}`),
    ...groups.map(({ number }) => `reactor-${number}`),
  ].filter((flag) => content.flags.has(flag));
}

function castleHaul(state: AppState): Record<string, number> {
  const total: Record<string, number> = {};
  for (const { haul = {} } of readFolder(state, 'result', 'castle/').values()) {
    for (const [food, count] of Object.entries(haul)) total[food] = (total[food] ?? 0) + count;
  }
  return total;
}

/** The camp as it was last tended. There is none until it is first visited. */
export const campOf = (state: AppState): Camp | undefined => read(state, 'camp', 'all')?.camp;

/**
 * Lets time pass, then changes the camp. It is always worked out from the stored camp and the clock, so every tab
 * arrives at the same one and nothing is earned twice.
 */
function update<Result>(store: Store, orders: number, change: (camp: Camp) => Result): Result {
  const { clock } = store;
  const state = store.getState();
  const stored = read(state, 'camp', 'all');
  const camp = stored ? fitToContent(content, stored.camp) : newCamp(content, clock.now());
  // The active chore may have vanished from the content.
  resume(content, camp);
  catchUp(content, camp, clock.now(), clock.elapsed() - state.campTendedAt);
  bank(camp, castleHaul(state));
  raiseFlags(camp, storyFlags(state));
  resume(content, camp);
  const result = change(camp);
  resume(content, camp);
  store.setState({ campTendedAt: clock.elapsed() });
  store.save.put('camp', 'all', { camp, orders: (stored?.orders ?? 0) + orders });
  return result;
}

export const tendCamp = (store: Store) => update(store, 0, () => {});

/** Does what the player has asked of the camp. */
export const orderCamp = <Result>(store: Store, order: (camp: Camp) => Result) => update(store, 1, order);

/** Tends the camp while the player is looking at it. Returns whether a chore has finished since he last did. */
export const watchCamp = (store: Store) => update(store, 0, look);
