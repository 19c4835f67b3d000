import type { Volumes } from './mixer';

/** The sounds of the strongman and the menus. A game may load a bank of its own beside it. */
export const COMMON_BANK = 'common';

/** Long enough for a board to have faded in. */
const PREPARE_AFTER_MS = 350;

let mixer: typeof import('./mixer') | undefined;
let volumes: Volumes = { muted: false, effects: 1, music: 1 };
let theme: string | undefined;
const banks = new Set([COMMON_BANK]);

function update() {
  mixer?.update(volumes, banks, theme);
  mixer?.beginMusic();
}

/** Without the sound code, and wherever it cannot play, the game is silent and nothing else differs. */
const fetchMixer = () => import('./mixer').catch(() => undefined);

async function startSound() {
  mixer = await fetchMixer();
  update();
}

/** Opening the sound device and decoding a theme hold up the page. This does both, in silence, while the player is taking in a new board. */
export function prepareSound() {
  setTimeout(async () => {
    const fetched = await fetchMixer();
    if (!mixer) fetched?.update(volumes, banks, theme);
  }, PREPARE_AFTER_MS);
}

/**
 * Browsers allow sound only after a gesture, and may want another after an interruption such as a call. A gamepad
 * gives none that they count, but may follow one.
 */
export function soundOnGestures() {
  for (const type of ['keydown', 'pointerup', 'gamepadconnected'])
    addEventListener(type, () => (mixer ? mixer.runWhileVisible() : startSound()), { capture: true });
}

export function setVolumes(next: Volumes) {
  volumes = next;
  update();
}

export function loadBank(bank: string) {
  banks.add(bank);
  update();
}

export function playMusic(next: string | undefined) {
  theme = next;
  update();
}

/** Plays one of a bank's effects, slightly varied. `pitch` is a playback rate. */
export function playSound(name: string, bank = COMMON_BANK, pitch = 1) {
  mixer?.play(bank, name, pitch);
}
