import { mkdirSync, writeFileSync } from 'node:fs';
import stringify from 'json-stringify-pretty-compact';
import { castleEffects } from './effects/castle';
import { heroEffects } from './effects/hero';
import { interfaceEffects } from './effects/interface';
import { reactorEffects } from './effects/reactor';
import { type Effect, renderEffect } from './effects/render';
import { encodeSprite } from './encode';
import { burstLoudness, peakDecibels } from './measure';

type Limit = readonly [least: number, most: number];

const BUILT = new URL('built/', import.meta.url);
const PEAK_DBFS: Limit = [-30, -3];
const EFFECT_LUFS: Limit = [-26.5, -17.5];
const SPRITE_KB: Limit = [1, 150];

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
  save(`${sprite}.json`, `${stringify(spans)}\n`);
}

mkdirSync(BUILT, { recursive: true });
await buildSprite('castle', { ...heroEffects, ...castleEffects, ...interfaceEffects });
await buildSprite('reactor', reactorEffects);
