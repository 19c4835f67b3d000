import { shallow } from 'zustand/vanilla/shallow';
import { setVolumes } from '../presenter/sound';
import { settingsOf } from '../store/settings';
import type { Store } from '../store/store';

export function followSettings(store: Store) {
  const apply = () => {
    const settings = settingsOf(store.getState());
    setVolumes(settings);
    document.documentElement.classList.toggle('still', settings.reducedMotion);
  };
  store.subscribe((state, before) => shallow(settingsOf(state), settingsOf(before)) || apply());
  apply();
}
