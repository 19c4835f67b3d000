import { anvil, clarinet, flute, horn, pizzicato, timpani, tuba } from '../../synth/instruments';
import { backing, HALL, lead, type Strain, type Theme } from '../score';

const muster: Strain = {
  melody: `
    G3 - - F#3 G3 - Eb4 - | C4 - G3 . | Ab3 - - G3 Ab3 - F4 - | D4 - G3 . |
    Eb4 - - D4 Eb4 - G4 - | Ab4 - Eb4 C4 | F4 - - Eb4 D4 - B3 - | C4 - - .`,
  chords: 'Cm | Cm | Fm | G | Cm | Ab | Fm G | Cm',
};

const parade: Strain = {
  melody: `
    Bb4 - - Bb4 Eb5 - G5 - | F5 D5 Bb4 . | C5 - - D5 Eb5 - C5 - | D5 - G4 . |
    Ab4 - - Bb4 C5 - Eb5 - | Bb4 - G4 . | A4 - - Bb4 C5 - F#4 - | G4 - - .`,
  chords: 'Eb | Bb | Cm | Gm | Ab | Eb | D7 | G',
};

const boots = backing(tuba, 'F2', 'r . . . f . . .', -5);
const drums = backing(timpani, 'F2', 'r . . . . . . . | r . . . . . f f', -9);
const ranks = backing(pizzicato, 'G3', '. c . c', -8);

/** A slow march in C minor for horn, tuba and kettledrums. */
export const armoury: Theme = {
  barSeconds: 2.55,
  room: HALL,
  passages: [
    [muster, lead(horn), drums, boots, ranks],
    [parade, lead(flute), boots, ranks, backing(anvil, 'G5', '. . . . | . . . x', -18)],
    [muster, lead(clarinet, 1), lead(horn, 0, -5), drums, boots, ranks],
  ],
};
