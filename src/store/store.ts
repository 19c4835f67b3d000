import { createStore as createZustandStore, type StoreApi } from 'zustand/vanilla';
import type { Device } from './input/commands';
import { Input } from './input/input';
import { guessLayout, type Layout } from './input/layout';
import { type Notice, notify } from './notices';
import type { Route } from './route';
import type { Records } from './save/records';
import { Save } from './save/save';
import { TROUBLES } from './save/troubles';
import type { Services } from './services';

/** What screens select from. It is replaced on every change, and never changed in place. */
export interface AppState {
  /** The part of the save that has been loaded. */
  readonly records: Records;
  readonly route: Route;
  readonly notices: readonly Notice[];
  /** The device in use and what its keys type, so that controls are named for it. */
  readonly device: Device;
  readonly layout: Layout;
  /** The device's own setting, which stands until the player chooses. */
  readonly prefersReducedMotion: boolean;
  /** Controls used in a level that leaves the save alone. */
  readonly learnedForNow: readonly string[];
  /** When this tab last tended the camp, by the clock that cannot be set back. */
  readonly campTendedAt: number;
}

/** Actions are functions that take a store, and selectors are functions that take its state. */
export interface Store extends StoreApi<AppState>, Services {
  readonly save: Save;
  readonly input: Input;
}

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
