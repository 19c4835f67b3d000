import type { RecordOf } from '../formats/save';
import { read, readFresh, write } from './save';

export type Settings = Required<Omit<RecordOf<'settings'>, 'at'>>;

export const OUTFITS = ['leotard', 'ringmaster', 'leopard', 'sailor', 'knight', 'boiler'];

const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');
const learnedForNow = new Set<string>();

export function settings(): Settings {
  const {
    muted = false,
    effects = 0.8,
    music = 0.8,
    reducedMotion = prefersStillness.matches,
    warnWhenLost = false,
    outfit = '',
    keys = {},
    learned = [],
  } = read('settings', 'all') ?? {};
  return {
    muted,
    effects,
    music,
    reducedMotion,
    warnWhenLost,
    outfit: OUTFITS.includes(outfit) ? outfit : OUTFITS[0],
    keys,
    learned: [...learned, ...learnedForNow],
  };
}

/** Only what the player has changed is stored, so the rest follows the game's defaults and the device's. */
export function changeSettings(changes: Partial<Settings>) {
  write('settings', 'all', { ...readFresh('settings', 'all'), ...changes });
}

/** Notes that a control has been used, so that it need not be shown again. Unless `lasting`, the save is left alone. */
export function learn(control: string, lasting: boolean) {
  const learned = read('settings', 'all')?.learned ?? [];
  if (!lasting) learnedForNow.add(control);
  else if (!learned.includes(control)) changeSettings({ learned: [control] });
}
