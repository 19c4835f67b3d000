import { accordion, flute, guitar, musicBox } from '../../synth/instruments';
import { backing, lead, type Strain, TENT, type Theme } from '../score';

const embers: Strain = {
  melody: `
    E4 - D#4 E4 C#5 - - - | A4 - F#4 . | F#4 - E4 F#4 A4 - F#4 - | E4 - - . |
    D4 - F#4 - B4 - C#5 D5 | C#5 - A4 E4 | F#4 - A4 - G#4 - B4 - | A4 - - .`,
  chords: 'A | F#m | D | A | Bm | A | D E | A',
};

const stars: Strain = {
  melody: `
    D5 - F#5 - | E5 - - D5 C#5 - . . | E5 - C#5 G#4 | A4 - - . |
    A4 D5 F#5 - | F5 - - E5 D5 - . . | C5 C#5 - - A4 - E4 - | B4 - - .`,
  chords: 'D | A | C#m | F#m | D | Dm | A | E7',
};

const thumb = backing(guitar, 'E2', 'r - f -', -6);
const fingers = backing(guitar, 'E3', '. 1 2 1 . 2 3 2', -8);

/** A fireside air in A for guitar and accordion. */
export const camp: Theme = {
  barSeconds: 2.8,
  room: TENT,
  passages: [
    [embers, lead(guitar), thumb, fingers],
    [stars, lead(flute), thumb, fingers],
    [
      embers,
      lead(accordion),
      thumb,
      backing(guitar, 'E3', '. . c - . c c -', -8),
      backing(musicBox, 'E5', '. | . . 2 1', -13),
    ],
  ],
};
