import { anvil, celesta, doubleBass, marimba, musicalSaw, organ, vibraphone } from '../../synth/instruments';
import { backing, HALL, lead, type Strain, type Theme } from '../score';

const idling: Strain = {
  melody: `
    F#4 F4 F#4 - D5 - - - | B4 - - . | G#4 F#4 G#4 - E5 - - - | B4 - - . |
    D5 - F#5 - | B4 - - . | C#5 - E5 - | A4 - - .`,
  chords: 'Bm7 | Bm7 | E | E | Gmaj7 | Gmaj7 | A6 | F#m7',
};

const surging: Strain = {
  melody: `
    G5 - - E5 | F#5 - A4 - | E5 - - G4 | D5 - - . |
    B4 D5 E5 G5 | F#5 - D5 - | B4 - C#5 - | A#4 - - .`,
  chords: 'Em7 | Dmaj7 | Cmaj7 | Bm7 | Em7 | Gmaj7 | F#sus | F#',
};

const turbine = backing(marimba, 'F#3', '0 2 3 0 2 3 1 2 | 3 1 2 4 1 2 4 2', -5);
const throb = backing(doubleBass, 'E2', 'r - - r - - r -', -6);
const hum = backing(organ, 'A3', 'c', -12);

/** Patient machinery in B Dorian: marimba patterns that turn against a slow vibraphone. */
export const reactor: Theme = {
  barSeconds: 2.6,
  room: HALL,
  passages: [
    [idling, lead(vibraphone), turbine, throb],
    [surging, lead(musicalSaw), turbine, throb, hum],
    [idling, lead(celesta, 1), turbine, throb, hum, backing(anvil, 'B4', '. . r . . . f .', -17)],
  ],
};
