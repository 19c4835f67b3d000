import type { Choices } from '../formats/save/records';
import { read } from './save/records';
import type { AppState, Store } from './store';

export type Settings = Required<Choices>;

export const OUTFITS = ['leotard', 'ringmaster', 'leopard', 'sailor', 'knight', 'boiler'];

const NO_KEYS = {};
const UNCHANGED = { choices: {} as Choices, changedAt: {}, learned: [] };

/** Only what the player has changed is stored, so the rest follows the game's defaults and the device's. */
export function settingsOf(state: AppState): Settings {
  const {
    muted = false,
    effects = 0.8,
    music = 0.8,
    reducedMotion = state.prefersReducedMotion,
    warnWhenLost = false,
    showDeadCells = false,
    outfit = '',
    keys = NO_KEYS,
  } = read(state, 'settings', 'all')?.choices ?? {};
  const worn = OUTFITS.includes(outfit) ? outfit : OUTFITS[0];
  return { muted, effects, music, reducedMotion, warnWhenLost, showDeadCells, outfit: worn, keys };
}

export function changeSettings(store: Store, choices: Choices) {
  const now = store.save.stampFor('settings', 'all');
  const changedAt = Object.fromEntries(Object.keys(choices).map((name) => [name, now]));
  store.save.put('settings', 'all', { ...UNCHANGED, choices, changedAt });
}

/** Whether the player has used a control, so that it need not be shown again. */
export const hasLearned = (state: AppState, control: string) =>
  state.learnedForNow.includes(control) || read(state, 'settings', 'all')?.learned.includes(control) === true;

/** Notes that a control has been used. Unless `lasting`, the save is left alone. */
export function learn(store: Store, control: string, lasting: boolean) {
  const state = store.getState();
  if (lasting && !read(state, 'settings', 'all')?.learned.includes(control))
    store.save.put('settings', 'all', { ...UNCHANGED, learned: [control] });
  else if (!hasLearned(state, control)) store.setState({ learnedForNow: [...state.learnedForNow, control] });
}
