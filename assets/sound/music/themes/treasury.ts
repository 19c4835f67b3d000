import { celesta, clarinet, doubleBass, harp, musicBox, pizzicato, vibraphone } from '../../synth/instruments';
import { backing, HALL, lead, type Strain, type Theme } from '../score';

const tiptoe: Strain = {
  melody: `
    B4 . . A#4 B4 . G5 . | E5 - - . B4 . G4 . | C5 . . B4 C5 . A5 . | F#5 - - . D#5 . B4 . |
    G5 . . F#5 E5 . B4 . | Bb4 - - C5 E5 . G5 . | F#5 . . D#5 B4 . A4 . | G4 - E4 - . . . .`,
  chords: 'Em | Em | Am | B7 | Em | C7 | B7 | Em',
};

const hoard: Strain = {
  melody: `
    G#5 - - F#5 E5 - B4 - | D#5 - - - B4 - . . | C#5 - - E5 A5 - F#5 - | G#5 - - - - - . . |
    A5 - - E5 C5 - E5 - | G5 - - E5 B4 - . . | A#4 - - C#5 E5 - F#5 - | D#5 - - - B4 - . .`,
  chords: 'E | G#m | A | E | Am | Em | F#7 | B7',
};

const habanera = backing(doubleBass, 'E2', 'r - . f r . f .', -4);
const steps = backing(pizzicato, 'G3', '. . c . . . c .', -8);

/** A tiptoeing habanera in E minor, with a glitter of celesta. */
export const treasury: Theme = {
  barSeconds: 2.55,
  room: HALL,
  passages: [
    [tiptoe, lead(celesta), habanera, steps],
    [hoard, lead(vibraphone), habanera, backing(harp, 'G3', '0 1 2 3 4 3 2 1')],
    [tiptoe, lead(clarinet, -1), habanera, steps, backing(musicBox, 'E5', '. . . . . . . . | . . . . 3 2 1 0', -10)],
  ],
};
