import { burstLoudness } from '../measure';
import { filter } from '../synth/filter';
import { type Room, reverberate } from '../synth/reverb';
import { fadeOut, mix, type Signal, scale, seeded, toGain, toSamples } from '../synth/signal';
import type { Source } from './sources';

/** Target loudness in LUFS. The more often a sound is heard, the lower its level. */
const LEVELS = { faint: -26, soft: -23, clear: -20, bold: -18 };

export interface Effect {
  level: keyof typeof LEVELS;
  /** The sound is faded out to end here. */
  seconds: number;
  variants?: 2 | 3;
  layers: readonly (readonly [seconds: number, gain: number, source: Source])[];
}

const VARIANT_PITCHES = [1, 0.93, 1.07];
const ROOM: Room = { ring: 0.55, wet: 0.16 };
const RUMBLE_HERTZ = 70;
const FADED_FRACTION = 0.35;

/** Renders each variant of an effect at its level. */
export function renderEffect({ level, seconds, variants, layers }: Effect): Signal[] {
  return VARIANT_PITCHES.slice(0, variants ?? 1).map((pitch, variant) => {
    const take = { pitch, random: seeded(variant) };
    const dry = mix(layers.map(([at, gain, source]) => [at, gain, source(take)]));
    const whole = reverberate(filter(dry, 'high', RUMBLE_HERTZ), ROOM);
    const clip = fadeOut(whole.subarray(0, toSamples(seconds)), seconds * FADED_FRACTION);
    return scale(clip, toGain(LEVELS[level] - burstLoudness(clip)));
  });
}
