import { createStore as createZustandStore } from 'zustand/vanilla';
import { Input } from './input/input';
import { guessLayout } from './input/layout';
import { notify } from './notices';
import { Save } from './save/save';
import { TROUBLES } from './save/troubles';
import type { Services } from './services';
import type { AppState, Store } from './store';

export function createStore(services: Services): Store {
  const api = createZustandStore<AppState>(() => ({
    records: new Map(),
    route: { address: '', visit: 0 },
    notices: [],
    device: 'keyboard',
    layout: guessLayout(new Map()),
    prefersReducedMotion: false,
    learnedForNow: [],
    campTendedAt: 0,
  }));
  const save = new Save(api, services, (trouble) => notify(store, TROUBLES[trouble]));
  const store: Store = { ...api, ...services, save, input: new Input(services.clock) };
  return store;
}
