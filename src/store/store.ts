import type { StoreApi } from 'zustand/vanilla';
import type { Campaign } from '../games/campaign';
import type { Device, Input } from './input/input';
import type { Layout } from './input/layout';
import type { Records } from './save/records';
import type { Save } from './save/save';
import type { Services } from './services';

export interface Notice {
  readonly text: string;
  readonly actions?: readonly { readonly label: string; run(): void }[];
  /** Whether it makes sense only on this screen, and goes with it. */
  readonly isLocal?: boolean;
}

export interface Route {
  /** What follows `#/`, such as `castle/1-1`. */
  readonly address: string;
  /** Tells two arrivals at one address apart. */
  readonly visit: number;
  /** Whether it takes the place of the last in the browser's history. */
  readonly replace?: boolean;
  /** Whether play led here, from the end of a level or from the castle's map. */
  readonly isOnward?: boolean;
  /** Why a file could not be opened, and the address to go back to. */
  readonly refusal?: { readonly error: Error; readonly back: string };
}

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
  /** The pack that is being playtested. */
  readonly trial?: Campaign;
}

/** Actions are functions that take a store, and selectors are functions that take its state. */
export interface Store extends StoreApi<AppState>, Services {
  readonly save: Save;
  readonly input: Input;
}
