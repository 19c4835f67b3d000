/** Mono samples at RATE, where 1 is full scale. */
export type Signal = Float32Array;

export const RATE = 24000;
export const TAU = 2 * Math.PI;

export const toSamples = (seconds: number): number => Math.round(seconds * RATE);
export const silence = (seconds: number): Signal => new Float32Array(toSamples(seconds));
export const toGain = (decibels: number): number => 10 ** (decibels / 20);
export const scale = (signal: Signal, gain: number): Signal => signal.map((sample) => sample * gain);

/** The amplitude left after `seconds` of a sound that falls by 60 dB in `ring` seconds. */
export const decay = (seconds: number, ring: number): number => Math.exp((-Math.log(1000) * seconds) / ring);

/** Rises smoothly from 0 to 1 as its argument does, then stays there. */
export const ease = (progress: number): number => (progress >= 1 ? 1 : Math.sin((progress * Math.PI) / 2) ** 2);

/** Calls `sampleAt` with the time of each sample, in order. */
export function generate(seconds: number, sampleAt: (time: number) => number): Signal {
  return silence(seconds).map((_, index) => sampleAt(index / RATE));
}

/** A repeatable stream of numbers between -1 and 1. */
export function seeded(seed: number): () => number {
  let state = Math.imul(Math.round(seed) + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}

export function peakOf(signal: Signal): number {
  return signal.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

export const normalise = (signal: Signal): Signal => scale(signal, 1 / peakOf(signal));

/** Adds `source` to `target` from sample `start`. What runs off the end comes in at the beginning, as a loop needs. */
export function addInto(target: Signal, source: Signal, start: number, gain = 1): void {
  for (let index = 0; index < source.length; index++) {
    target[(start + index) % target.length] += source[index] * gain;
  }
}

export type Placed = readonly [seconds: number, gain: number, signal: Signal];

export function mix(parts: readonly Placed[]): Signal {
  const mixed = new Float32Array(Math.max(...parts.map(([at, , signal]) => toSamples(at) + signal.length)));
  for (const [at, gain, signal] of parts) addInto(mixed, signal, toSamples(at), gain);
  return mixed;
}

export function fadeOut(signal: Signal, seconds: number): Signal {
  const length = toSamples(seconds);
  return signal.map((sample, index) => sample * ease((signal.length - 1 - index) / length));
}
