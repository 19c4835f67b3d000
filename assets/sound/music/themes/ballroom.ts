import { celesta, clarinet, doubleBass, flute, harp, horn, pizzicato } from '../../synth/instruments';
import { backing, HALL, lead, type Strain, type Theme } from '../score';

const jig: Strain = {
  melody: `
    D5 C#5 D5 B5 - G5 | E5 D#5 E5 C5 - E5 | D5 F#5 A5 F#5 - D5 | G5 - D5 B4 - . |
    D5 C#5 D5 B5 - G5 | E5 G5 B5 A5 - E5 | F#5 E5 D5 C5 - A4 | G4 - B4 G5 - .`,
  chords: 'G | C | D7 | G | G | Am | D7 | G',
};

const stairs: Strain = {
  melody: `
    E4 G4 B4 E5 - B4 | F#4 A4 B4 D#5 - B4 | G4 B4 E5 G5 - E5 | G#4 B4 D5 E5 - . |
    A4 C5 E5 A5 - E5 | B4 D5 G5 B5 - G5 | A5 G5 E5 C#5 - E5 | D5 - F#5 A5 - .`,
  chords: 'Em | B7 | Em | E7 | Am | G | A7 | D7',
};

const step = backing(doubleBass, 'E2', 'r . . f . .', -4);
const skip = backing(pizzicato, 'G3', '. . c . . c', -7);
const ripple = backing(harp, 'G3', '0 1 2 3 2 1', -9);

/** The upper half of the castle, awake: the title's waltz at twice the pace, as a jig in G. */
export const ballroom: Theme = {
  barSeconds: 1.02,
  room: HALL,
  passages: [
    [jig, lead(flute), step, skip],
    [jig, lead(clarinet, -1), lead(celesta, 0, -6), step, skip],
    [stairs, lead(clarinet), step, ripple],
    [jig, lead(flute), step, skip, backing(horn, 'E3', '1', -11)],
    [stairs, lead(celesta), lead(horn, -1, -7), step, skip],
    [stairs, lead(flute), step, ripple],
    [jig, lead(flute), lead(clarinet, -1, -6), step, ripple],
  ],
};
