import { accordion, anvil, clarinet, guitar, marimba, tuba, woodblock } from '../../synth/instruments';
import { backing, lead, type Strain, TENT, type Theme } from '../score';

const chop: Strain = {
  melody: `
    F4 E4 F4 . | D5 . Bb4 . | C5 - Bb4 - A4 Bb4 C5 - | F4 - . . |
    Eb4 D4 Eb4 . | C5 . A4 . | Bb4 - A4 - G4 A4 Bb4 - | F4 - . . |
    F4 E4 F4 . | D5 . Ab4 . | G4 Bb4 Eb5 . | Db5 Bb4 G4 . |
    F4 Bb4 D5 . | C5 D5 C5 Bb4 A4 - C5 - | Bb4 . F4 . | Bb4 . . .`,
  chords: 'Bb | Bb | F7 | F7 | F7 | F7 | Bb | Bb | Bb | Bb7 | Eb | Edim | Bb | F7 | Bb | Bb',
};

const simmer: Strain = {
  melody: `
    G4 - Bb4 - | Eb5 - - D5 | D5 - Bb4 - | F4 - - . |
    A4 - C5 - | Eb5 - D5 C5 | D5 - F5 - | D5 - - . |
    Eb5 - Bb4 - | G4 - Bb4 C5 | D5 - F5 - | D5 - B4 . |
    C5 - Eb5 - | E5 - C5 Bb4 | A4 C5 F5 . | Eb5 C5 A4 .`,
  chords: 'Eb | Eb | Bb | Bb | F7 | F7 | Bb | Bb7 | Eb | Eb | Bb | G7 | Cm | C7 | F | F7',
};

const oom = backing(tuba, 'F2', 'r . f .', -5);
const pah = backing(accordion, 'F3', '. . c . . . c .', -9);

/** A polka in B flat, with spoons and saucepans. */
export const kitchens: Theme = {
  barSeconds: 1.25,
  room: TENT,
  passages: [
    [chop, lead(clarinet), oom, pah],
    [
      simmer,
      lead(accordion),
      oom,
      backing(guitar, 'F3', '. c . c', -8),
      backing(woodblock, 'F5', '. . x . . . x x', -19),
    ],
    [chop, lead(marimba, 1), lead(clarinet, 0, -6), oom, pah, backing(anvil, 'F5', '. | . | . | . . . x', -17)],
  ],
};
