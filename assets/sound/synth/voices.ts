import { createFilter } from './filter';
import { decay, ease, generate, normalise, RATE, type Signal, seeded, silence, TAU } from './signal';

/** Plays one note, held for `seconds`, with a peak of 1. The result includes its release. */
export type Instrument = (hertz: number, seconds: number) => Signal;

/** One way a body vibrates: its frequency, level and ring, each relative to the note's. */
export type Mode = readonly [ratio: number, gain: number, ring: number];

const HIGHEST_PARTIAL = 7500;

interface Body {
  modes: readonly Mode[];
  /** Seconds for the note to fall by 60 dB if left alone. */
  ring: number;
  /** Seconds for it to do so once let go. */
  release?: number;
  /** Seconds of contact: longer is a softer beater. */
  attack?: number;
}

/** Anything struck or plucked: a sum of decaying partials. */
export function struck({ modes, ring, release = ring, attack = 0.003 }: Body): Instrument {
  return (hertz, seconds) => {
    const note = silence(Math.min(ring, seconds + release));
    for (const [ratio, gain, modeRing] of modes) {
      if (hertz * ratio > HIGHEST_PARTIAL) continue;
      const turn = (TAU * hertz * ratio) / RATE;
      const loss = decay(1 / RATE, ring * modeRing);
      const pull = 2 * loss * Math.cos(turn);
      let previous = 0;
      let current = gain * Math.sin(turn);
      for (let index = 1; index < note.length; index++) {
        note[index] += current;
        const next = pull * current - loss * loss * previous;
        previous = current;
        current = next;
      }
    }
    const contour = (time: number) => ease(time / attack) * decay(Math.max(0, time - seconds), release);
    return normalise(note.map((sample, index) => sample * contour(index / RATE)));
  };
}

/** A slightly stiff string plucked at a fraction of its length. A higher `dullness` thins the overtones. */
export function stringModes(pluckedAt: number, dullness: number): Mode[] {
  return Array.from({ length: 14 }, (_, index): Mode[] => {
    const harmonic = index + 1;
    const ratio = harmonic * (1 + 0.00005 * index ** 2);
    const gain = Math.sin(Math.PI * harmonic * pluckedAt) / harmonic ** dullness;
    const ring = 1 / (1 + 0.3 * index);
    // A string swings in two planes, a shade apart in pitch; their beating is what sounds alive.
    return [
      [ratio, gain, ring * 0.6],
      [ratio * 1.0012, gain * 0.4, ring],
    ];
  }).flat();
}

interface Pipe {
  harmonics: readonly number[];
  attack: number;
  release: number;
  /** Depth as a fraction of the frequency. */
  vibrato?: number;
  breath?: number;
  /** How flat the note starts, as a fraction of the frequency. */
  scoop?: number;
}

const VIBRATO_HERTZ = 5.3;

/** Anything blown or bowed. It is brighter when louder, as real pipes are. */
export function blown({ harmonics, attack, release, vibrato = 0, breath = 0, scoop = 0 }: Pipe): Instrument {
  return (hertz, seconds) => {
    const audible = harmonics.slice(0, Math.floor(HIGHEST_PARTIAL / hertz));
    const random = seeded(hertz);
    const air = createFilter('band', 3);
    let phase = 0;
    const note = generate(seconds + release, (time) => {
      const pressure = 0.7 + 0.3 * decay(time, 2);
      const level = ease(time / attack) * ease((seconds + release - time) / release) * pressure;
      const waver = vibrato * ease(time / 0.35) * Math.sin(TAU * VIBRATO_HERTZ * time);
      phase += (TAU * hertz * (1 + waver - scoop * decay(time, 0.15))) / RATE;
      let sample = breath * air(random(), hertz * 2);
      let weight = 1;
      for (let index = 0; index < audible.length; index++) {
        sample += weight * audible[index] * Math.sin(phase * (index + 1));
        weight *= 0.55 + 0.45 * level;
      }
      return sample * level;
    });
    return normalise(note);
  };
}
