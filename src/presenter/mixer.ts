import { Howl, Howler } from 'howler';

export interface Volumes {
  readonly muted: boolean;
  readonly effects: number;
  readonly music: number;
}

type Span = [start: number, duration: number];

const files = import.meta.glob<string>('../../assets/sound/built/*.mp3', {
  query: '?url',
  import: 'default',
  eager: true,
});
const layouts = import.meta.glob<Record<string, unknown>>('../../assets/sound/built/*.json', {
  import: 'default',
  eager: true,
});
const fileOf = (name: string) => files[`../../assets/sound/built/${name}.mp3`];
const layoutOf = <Entry>(name: string) => layouts[`../../assets/sound/built/${name}.json`] as Record<string, Entry>;

const FADE_MS = 700;
const PITCH_SPREAD = 0.06;
/** The same effect twice within this time would only be louder. */
const LEAST_GAP_MS = 35;

Howler.autoSuspend = false;
document.addEventListener('visibilitychange', runWhileVisible);

const effects = new Map<string, Howl>();
const lastPlayed = new Map<string, number>();
let music: { theme: string; howl: Howl; hasBegun: boolean } | undefined;

function loadEffects(bank: string): Howl {
  const spans = Object.entries(layoutOf<Span[]>(bank)).flatMap(([name, variants]) =>
    variants.map((span, index) => [`${name}/${index}`, span]),
  );
  return new Howl({ src: fileOf(bank), sprite: Object.fromEntries(spans) });
}

function changeMusic(theme: string | undefined, volume: number) {
  if (music?.theme === theme) {
    music?.howl.volume(volume);
    return;
  }
  const old = music?.howl;
  old?.fade(old.volume(), 0, FADE_MS);
  setTimeout(() => old?.unload(), FADE_MS);
  music = undefined;
  if (!theme) return;
  // MP3 pads both ends, so the loop is a sprite within the file.
  const howl = new Howl({
    src: fileOf(`music-${theme}`),
    volume,
    sprite: { loop: [...layoutOf<Span>('music')[theme], true] },
  });
  music = { theme, howl, hasBegun: false };
}

/** Until this, a theme is only loaded. */
export function beginMusic() {
  if (!music || music.hasBegun) return;
  music.hasBegun = true;
  music.howl.play('loop');
}

/** Howler neither stops for a hidden tab nor resumes after the system has suspended it. */
export function runWhileVisible() {
  const { ctx } = Howler;
  if (document.hidden && ctx?.state === 'running') ctx.suspend();
  // This is refused during an interruption, so the next gesture asks again.
  if (!document.hidden && ctx?.state !== 'running') ctx?.resume().catch(() => {});
}

export function update(volumes: Volumes, banks: Iterable<string>, theme: string | undefined) {
  Howler.mute(volumes.muted);
  // That has tried the sound device. With none, Howler would fall back on audio elements, to no purpose.
  if (!Howler.usingWebAudio) return;
  for (const bank of banks) {
    const howl = effects.get(bank) ?? loadEffects(bank);
    effects.set(bank, howl);
    howl.volume(volumes.effects);
  }
  // Howler may make its context afresh with the first sound.
  Howler.ctx?.addEventListener('statechange', runWhileVisible);
  changeMusic(volumes.muted || volumes.music === 0 ? undefined : theme, volumes.music);
}

export function play(bank: string, name: string, pitch: number) {
  const howl = effects.get(bank);
  const now = performance.now();
  // Howler would queue these, and play them all at once later.
  if (howl?.state() !== 'loaded' || Howler.ctx?.state !== 'running') return;
  if (now - (lastPlayed.get(name) ?? 0) < LEAST_GAP_MS) return;
  lastPlayed.set(name, now);
  const variant = Math.floor(Math.random() * layoutOf<Span[]>(bank)[name].length);
  howl.rate(pitch * (1 + (Math.random() - 0.5) * PITCH_SPREAD), howl.play(`${name}/${variant}`));
}
