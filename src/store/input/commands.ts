import { settingsOf } from '../settings';
import type { AppState, Store } from '../store';
import { type Chosen, type Command, EVERY_COMMAND, placeKeys } from './bindings';
import type { Device } from './input';
import type { Layout } from './layout';

/** Every button asks for its key on every move, so each layout remembers its last placing. */
const placings = new WeakMap<Layout, { chosen: Chosen; placed: ReturnType<typeof placeKeys> }>();

function placedKeys(state: AppState) {
  const chosen = settingsOf(state).keys;
  const last = placings.get(state.layout);
  const placed = last?.chosen === chosen ? last.placed : placeKeys(chosen, state.layout);
  placings.set(state.layout, { chosen, placed });
  return placed;
}

/** The positions of a command's keys on this keyboard. */
export const keysFor = (state: AppState, command: Command) => placedKeys(state)[command].map(({ code }) => code);

export function commandFor(state: AppState, code: string): Command | undefined {
  const placed = placedKeys(state);
  return EVERY_COMMAND.find((command) => placed[command].some((key) => key.code === code));
}

export function noteDevice(store: Store, device: Device) {
  if (store.getState().device !== device) store.setState({ device });
}
