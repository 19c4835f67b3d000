import { createFilter } from '../synth/filter';
import { IRON, WOOD } from '../synth/instruments';
import { readMarks, readPitch, toHertz } from '../synth/notation';
import { decay, ease, generate, mix, normalise, RATE, type Signal, TAU } from '../synth/signal';
import { type Instrument, type Mode, struck } from '../synth/voices';

/** What makes one variant of an effect differ from the next. */
export interface Take {
  /** Multiplies every frequency. */
  pitch: number;
  random: () => number;
}

/** One ingredient of an effect, with a peak of 1. */
export type Source = (take: Take) => Signal;

type Contour = (progress: number) => number;

const glide = (from: number, to: number, progress: number): number => from * (to / from) ** progress;
const strike: Contour = (progress) => ease(progress / 0.02) * decay(progress, 1.2);
const swell: Contour = (progress) => ease(progress / 0.4) * ease((1 - progress) / 0.6);

const hit =
  (modes: readonly Mode[]) =>
  (hertz: number, ring: number): Source =>
  ({ pitch }) =>
    struck({ modes, ring, attack: 0.0015 })(hertz * pitch, ring);

export const wood = hit(WOOD);
export const iron = hit(IRON);

const noise =
  (contour: Contour) =>
  (from: number, to: number, seconds: number, resonance = 1.2): Source =>
  ({ pitch, random }) => {
    const band = createFilter('band', resonance);
    const soften = createFilter('low');
    const sampleAt = (time: number) => {
      const hertz = pitch * glide(from, to, time / seconds);
      return soften(band(random(), hertz), Math.min(hertz * 2.5, 7000)) * contour(time / seconds);
    };
    return normalise(generate(seconds, sampleAt));
  };

/** A burst of noise whose centre glides between two frequencies. */
export const puff = noise(strike);
/** The same, fading in and out. */
export const whoosh = noise(swell);

const tone =
  (contour: Contour, overtone: number) =>
  (from: number, to: number, seconds: number): Source =>
  ({ pitch }) => {
    let phase = 0;
    const sampleAt = (time: number) => {
      phase += (TAU * pitch * glide(from, to, time / seconds)) / RATE;
      return Math.sin(phase + overtone * Math.sin(phase)) * contour(time / seconds);
    };
    return normalise(generate(seconds, sampleAt));
  };

/** A struck, gliding tone: a thud when it falls, a bubble when it rises. */
export const blip = tone(strike, 0.25);
export const whistle = tone(swell, 0.15);
export const motor = tone(swell, 1.6);

/** Pulses at a gliding rate ringing a resonance: hinges, beaks and sparks. */
export const rasp =
  (from: number, to: number, seconds: number, formant: number, roughness = 0.3): Source =>
  ({ pitch, random }) => {
    const throat = createFilter('band', 4);
    const mouth = createFilter('band', 2);
    let phase = 0;
    const sampleAt = (time: number) => {
      phase += (pitch * glide(from, to, time / seconds) * (1 + 10 * roughness * random())) / RATE;
      const pulse = Math.max(0, Math.cos(TAU * phase)) ** 64;
      return mouth(throat(pulse, formant * pitch), formant * 1.6) * swell(time / seconds);
    };
    return normalise(generate(seconds, sampleAt));
  };

/** Uneven repeats that die away: splinters, drops, chain links. `spread` is in octaves either way. */
export const scatter =
  (source: Source, count: number, seconds: number, spread = 0.4): Source =>
  ({ pitch, random }) => {
    const repeats = Array.from({ length: count }, (_, index) => {
      const at = (seconds * (index + 0.3 * Math.abs(random()))) / count;
      return [at, 1 - (0.7 * index) / count, source({ pitch: pitch * 2 ** (spread * random()), random })] as const;
    });
    return normalise(mix(repeats));
  };

/** A phrase in the music's notation. It stays in tune from take to take. */
export const tune =
  (instrument: Instrument, notes: string, stepSeconds: number): Source =>
  () => {
    const played = readMarks(notes).map(({ symbol, start, length }) => {
      return [start * stepSeconds, 1, instrument(toHertz(readPitch(symbol)), length * stepSeconds)] as const;
    });
    return normalise(mix(played));
  };
