import { clarinet, flute, harp, harpsichord, pizzicato } from '../../synth/instruments';
import { backing, HALL, lead, type Strain, type Theme } from '../score';

const bow: Strain = {
  melody: `
    A4 G#4 A4 | F#5 - - E5 D5 - | B4 A#4 B4 C#5 D5 B4 | A4 - F#4 |
    G4 A4 B4 G4 E5 - | F#4 G4 A4 F#4 D5 - | B4 C#5 D5 B4 G#4 B4 | A4 - .`,
  chords: 'D | D | G | D | Em | D | E7 | A',
};

const promenade: Strain = {
  melody: `
    C#5 B4 A#4 C#5 F#5 E5 | D5 B4 . | B4 A4 G#4 B4 E5 D5 | C#5 A4 . |
    B4 D5 G5 | F#5 E5 D5 C#5 D5 A4 | B4 G5 E5 - C#5 - | D5 - .`,
  chords: 'F#7 | Bm | E7 | A | G | D | Em A7 - | D',
};

const continuo = backing(pizzicato, 'A2', 'r f r | r - f', -5);
const alberti = backing(harpsichord, 'F#3', '0 2 1 2 1 2', -9);

/** A minuet in D for harpsichord, with the portraits looking on. */
export const gallery: Theme = {
  barSeconds: 1.8,
  room: HALL,
  passages: [
    [bow, lead(harpsichord), continuo, backing(harp, 'F#3', '. c c', -9)],
    [promenade, lead(harpsichord), continuo, backing(clarinet, 'F#3', '1', -9)],
    [bow, lead(flute), continuo, alberti],
    [promenade, lead(flute), lead(harpsichord, -1, -8), continuo, backing(harp, 'F#3', 'c', -9)],
  ],
};
