/** A symbol and the steps it occupies. */
export interface Mark {
  symbol: string;
  start: number;
  length: number;
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };
const CHORD_SHAPES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  sus: [0, 5, 7],
  '6': [0, 4, 7, 9],
  '7': [0, 4, 7, 10],
  m6: [0, 3, 7, 9],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

export const wordsOf = (text: string): string[] => text.split(/[\s|]+/).filter(Boolean);

/** Reads one word a step: `-` holds the symbol before it, `.` is a rest, and bar lines take no time. */
export function readMarks(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const [start, symbol] of wordsOf(text).entries()) {
    if (symbol === '-') marks[marks.length - 1].length++;
    else marks.push({ symbol, start, length: 1 });
  }
  return marks.filter(({ symbol }) => symbol !== '.');
}

function splitRoot(name: string): [semitone: number, suffix: string] {
  const match = /^([A-G])([#b]?)(.*)$/.exec(name);
  if (!match) throw new Error(`"${name}" does not start with a note.`);
  return [SEMITONES[match[1]] + ACCIDENTALS[match[2]], match[3]];
}

/** The MIDI number of a note such as `F#4`. */
export function readPitch(name: string): number {
  const [semitone, octave] = splitRoot(name);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${name}" needs an octave.`);
  return semitone + 12 * (Number(octave) + 1);
}

/** The tones of a chord such as `Bbm7` in semitones above C, root first. */
export function readChord(name: string): number[] {
  const [root, shape] = splitRoot(name);
  if (!(shape in CHORD_SHAPES)) throw new Error(`The chord "${name}" is not known.`);
  return CHORD_SHAPES[shape].map((interval) => root + interval);
}

export const toHertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);
