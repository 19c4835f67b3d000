import { bell, celesta, harp, musicalSaw, organ } from '../../synth/instruments';
import { backing, lead, type Strain, type Theme, VAULT } from '../score';

const vigil: Strain = {
  melody: `
    A4 G#4 A4 | F5 - D5 | Bb4 A4 Bb4 | A4 - . |
    D5 F5 - | G5 - - F5 Eb5 - | C#5 E5 - | D5 - .`,
  chords: 'Dm | Dm | Gm | A | Bb | Eb | A7 | Dm',
};

const procession: Strain = {
  melody: `
    A4 C5 - | G4 - - F4 E4 - | G4 Bb4 - | A4 - - G4 F4 - |
    F4 Bb4 D5 | E5 - - D5 Bb4 - | D5 - - | C#5 - .`,
  chords: 'F | C | Gm | Dm | Bb | Gm6 | Asus | A',
};

const pedal = backing(organ, 'D2', 'r', -8);

/** The waltz's own ghost: a sarabande in D minor for organ and musical saw. */
export const crypt: Theme = {
  barSeconds: 3.75,
  room: VAULT,
  passages: [
    [vigil, lead(musicalSaw), pedal, backing(organ, 'F3', 'c'), backing(harp, 'F3', '. 1 2', -10)],
    [
      procession,
      lead(celesta),
      pedal,
      backing(organ, 'F3', 'c c -'),
      backing(bell, 'A3', '. | . | r | r | . | r | . | .', -8),
    ],
  ],
};
