import { celesta, doubleBass, flute, harp, horn, pizzicato } from '../../synth/instruments';
import { backing, HALL, lead, type Strain, type Theme } from '../score';

const breeze: Strain = {
  melody: `
    D5 C#5 D5 B5 - G5 | E5 - - G5 - E5 | D5 - B4 G4 A4 B4 | A4 - - - - . |
    B4 A4 B4 G5 - E5 | C5 - E5 G5 - E5 | F5 - C5 A4 - C5 | D5 - - - - .`,
  chords: 'G | C | G | D | Em | C | F | D',
};

const banners: Strain = {
  melody: `
    E4 - - B4 - - | B4 - A4 F#4 - - | G4 - E4 C5 - - | B4 - - - - . |
    A4 - B4 C5 - A4 | B4 - G4 E4 - - | E4 - G4 F#4 - A4 | G4 - - - - .`,
  chords: 'Em | Bm | C | G | Am | Em | C D | G',
};

const wind = backing(harp, 'G3', '0 1 2 3 2 1', -6);
const ground = backing(doubleBass, 'F2', 'r - - - - f', -6);

/** Open air in six-eight: a flute in G, answered by a horn. */
export const battlements: Theme = {
  barSeconds: 1.85,
  room: HALL,
  passages: [
    [breeze, lead(flute), wind, ground],
    [banners, lead(horn), wind, ground],
    [breeze, lead(celesta), backing(horn, 'G3', 'c', -10), ground, backing(pizzicato, 'G3', '. 1 2 . 2 1', -9)],
    [banners, lead(flute, 1), lead(horn, 0, -7), wind, ground],
  ],
};
