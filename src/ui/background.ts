import { shallow } from 'zustand/vanilla/shallow';
import { setVolumes } from '../presenter/sound';
import { hasCamp } from '../store/campaign';
import { settingsOf } from '../store/settings';
import type { Store } from '../store/store';

const CAMP_VISIT_MS = 60_000;
/** What the first room does not need waits this long, to leave it the network. */
const SETTLE_MS = 2000;

export function followSettings(store: Store) {
  const apply = () => {
    const settings = settingsOf(store.getState());
    setVolumes(settings);
    document.documentElement.classList.toggle('still', settings.reducedMotion);
  };
  store.subscribe((state, before) => shallow(settingsOf(state), settingsOf(before)) || apply());
  apply();
}

/** Keeps the camp running, if there is one, so that no stretch of play counts as an absence. */
export function keepCampRunning(store: Store) {
  const tendCamp = () => {
    // Without a network it waits for the next turn.
    if (hasCamp(store.getState())) import('../store/camp').then((camp) => camp.tendCamp(store)).catch(() => {});
    store.clock.after(CAMP_VISIT_MS, tendCamp);
  };
  store.clock.after(SETTLE_MS, tendCamp);
}
