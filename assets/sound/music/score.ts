import { readChord, readMarks, readPitch, wordsOf } from '../synth/notation';
import type { Room } from '../synth/reverb';
import type { Instrument } from '../synth/voices';

/** Timed in bars from the start of its passage. */
export interface Note {
  pitches: number[];
  start: number;
  length: number;
}

/** A melody and its harmony, bar for bar. The words of a bar share its time equally. */
export interface Strain {
  melody: string;
  chords: string;
}

export interface Part {
  instrument: Instrument;
  /** Loudness beside the lead, in decibels. */
  level: number;
  play: (strain: Strain) => Note[];
}

export type Passage = readonly [Strain, ...Part[]];

export interface Theme {
  barSeconds: number;
  room: Room;
  passages: Passage[];
}

export const TENT: Room = { ring: 1.1, wet: 0.22 };
export const HALL: Room = { ring: 1.9, wet: 0.25 };
export const VAULT: Room = { ring: 3.2, wet: 0.3 };

export const countBars = (text: string): number => text.split('|').length;

function readBars(text: string) {
  const stepTimes = text.split('|').flatMap((bar, index) => {
    const words = wordsOf(bar);
    return words.map((_, step) => index + step / words.length);
  });
  stepTimes.push(countBars(text));
  return readMarks(text).map(({ symbol, start, length }) => ({
    symbol,
    start: stepTimes[start],
    length: stepTimes[start + length] - stepTimes[start],
  }));
}

/** Plays the strain's melody. */
export function lead(instrument: Instrument, octaves = 0, level = 0): Part {
  const play = ({ melody, chords }: Strain) => {
    if (countBars(melody) !== countBars(chords)) throw new Error(`The melody does not fit the bars of "${chords}".`);
    return readBars(melody).map(({ symbol, ...timing }) => ({
      ...timing,
      pitches: [readPitch(symbol) + 12 * octaves],
    }));
  };
  return { instrument, level, play };
}

/** Keeping every chord within one octave makes each voice move as little as it can. */
function voice(symbol: string, chord: number[], lowest: number): number[] {
  const tones = chord.map((tone) => lowest + ((((tone - lowest) % 12) + 12) % 12));
  if (symbol === 'r') return [tones[0]];
  if (symbol === 'f') return [tones[2]];
  if (symbol === 'x') return [lowest];
  tones.sort((a, b) => a - b);
  if (symbol === 'c') return tones;
  if (!/^\d$/.test(symbol)) throw new Error(`"${symbol}" is not a figure.`);
  return [tones[Number(symbol) % tones.length] + 12 * Math.floor(Number(symbol) / tones.length)];
}

/**
 * Repeats a figure over the strain's chords, from the note `lowest` up. In the figure `r` is the root, `f` the fifth,
 * `c` the whole chord, a digit counts up the chord's tones, and `x` is `lowest` itself.
 */
export function backing(instrument: Instrument, lowest: string, figure: string, level = -7): Part {
  const play = ({ chords }: Strain) => {
    const changes = readBars(chords);
    const repeated = Array.from({ length: countBars(chords) / countBars(figure) }, () => figure).join('|');
    return readBars(repeated).map(({ symbol, ...timing }) => {
      const chord = changes.findLast(({ start }) => start <= timing.start) ?? changes[0];
      return { ...timing, pitches: voice(symbol, readChord(chord.symbol), readPitch(lowest)) };
    });
  };
  return { instrument, level, play };
}
