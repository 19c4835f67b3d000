// Renders the banks and themes named on the command line, or all of them, into `built/`.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { castleEffects } from './effects/castle';
import { climbEffects } from './effects/climb';
import { crossingEffects } from './effects/crossings';
import { heroEffects } from './effects/hero';
import { interfaceEffects } from './effects/interface';
import { reactorEffects } from './effects/reactor';
import { type Effect, renderEffect } from './effects/render';
import { encodeLoop, encodeSprite, type Span } from './encode';
import { burstLoudness, meanLoudness, peakDecibels, seamRatio } from './measure';
import { renderTheme } from './music/render';
import { themes } from './music/themes';

type Limit = readonly [least: number, most: number];

const BUILT = new URL('built/', import.meta.url);
const PEAK_DBFS: Limit = [-30, -3];
const EFFECT_LUFS: Limit = [-26.5, -17.5];
const SPRITE_KB: Limit = [1, 150];
const MUSIC_LUFS: Limit = [-33.5, -32.5];
const MUSIC_BURST_LUFS: Limit = [-33, -26];
const LOOP_MS: Limit = [55_000, 70_000];
const SEAM_RATIO: Limit = [0, 1.2];
const TOTAL_KB: Limit = [1, 5700];

const named = process.argv.slice(2);
const wanted = <Entry>(table: Record<string, Entry>) =>
  Object.entries(table).filter(([name]) => named.length === 0 || named.includes(name));

/** Prints a row of figures, and stops the build if one is outside its limit. */
function check(name: string, figures: Record<string, readonly [value: number, limit: Limit]>): void {
  const entries = Object.entries(figures);
  console.log(name.padEnd(16), entries.map(([unit, [value]]) => `${value.toFixed(1).padStart(6)} ${unit}`).join(' '));
  for (const [unit, [value, [least, most]]] of entries) {
    if (!(value >= least && value <= most))
      throw new Error(`${name}: ${value} ${unit} is outside ${least} to ${most}.`);
  }
}

function save(file: string, contents: Buffer | string): void {
  writeFileSync(new URL(file, BUILT), contents);
}

async function buildSprite(sprite: string, effects: Record<string, Effect>): Promise<void> {
  const sounds = Object.fromEntries(Object.entries(effects).map(([name, effect]) => [name, renderEffect(effect)]));
  for (const [name, variants] of Object.entries(sounds)) {
    check(name, {
      dBFS: [Math.max(...variants.map(peakDecibels)), PEAK_DBFS],
      LUFS: [Math.max(...variants.map(burstLoudness)), EFFECT_LUFS],
    });
  }
  const { mp3, spans } = await encodeSprite(sounds);
  check(`${sprite}.mp3`, { kB: [mp3.length / 1000, SPRITE_KB] });
  save(`${sprite}.mp3`, mp3);
  save(`${sprite}.json`, `${JSON.stringify(spans)}\n`);
}

async function buildMusic(): Promise<void> {
  const spans: Record<string, Span> =
    named.length > 0 ? JSON.parse(readFileSync(new URL('music.json', BUILT), 'utf8')) : {};
  for (const [name, theme] of wanted(themes)) {
    const loop = renderTheme(theme);
    const { mp3, span } = await encodeLoop(loop);
    check(`music-${name}`, {
      dBFS: [peakDecibels(loop), PEAK_DBFS],
      LUFS: [meanLoudness(loop), MUSIC_LUFS],
      'LUFS at most': [burstLoudness(loop), MUSIC_BURST_LUFS],
      seam: [seamRatio(loop), SEAM_RATIO],
      ms: [span[1], LOOP_MS],
    });
    save(`music-${name}.mp3`, mp3);
    spans[name] = span;
  }
  save('music.json', `${JSON.stringify(spans)}\n`);
}

mkdirSync(BUILT, { recursive: true });
const banks = {
  common: { ...heroEffects, ...castleEffects, ...interfaceEffects },
  crossings: crossingEffects,
  climb: climbEffects,
  reactor: reactorEffects,
};
for (const [name, effects] of wanted(banks)) await buildSprite(name, effects);
await buildMusic();
const bytes = readdirSync(BUILT).reduce((sum, file) => sum + statSync(new URL(file, BUILT)).size, 0);
check('all files', { kB: [bytes / 1000, TOTAL_KB] });
