import { calliope, clarinet, horn, musicBox, pizzicato, tuba } from '../../synth/instruments';
import { backing, lead, type Strain, TENT, type Theme } from '../score';

const waltz: Strain = {
  melody: `
    G4 F#4 G4 | E5 - C5 | A4 G#4 A4 | G4 - . |
    F4 G4 B4 | E5 - C5 | D5 A4 C5 | B4 - . |
    G4 F#4 G4 | E5 - C5 | F5 E5 F5 | Ab4 - C5 |
    E5 G4 C5 | D5 - B4 | C5 - - | - . .`,
  chords: 'C | C | F | C | G7 | C | D7 | G7 | C | C7 | F | Fm | C | G7 | C | C',
};

const trio: Strain = {
  melody: `
    E5 - - | D5 C5 B4 | C5 - A4 | E4 - . |
    F4 A4 D5 | C5 - A4 | B4 D#5 F#5 | E5 - . |
    F5 - C5 | Eb5 - C5 | E5 - G4 | C#5 - E5 |
    D5 F5 A4 | F#4 A4 C5 | B4 - D5 | F5 - .`,
  chords: 'Am | E7 | Am | Am | Dm | Am | B7 | E7 | F | F#dim | C | A7 | Dm | D7 | G | G7',
};

const oom = backing(tuba, 'F2', 'r . . | f . .', -4);
const pah = backing(calliope, 'G3', '. . c . c .', -8);

/** The Strongman's Waltz, in C. Its first bar and the leap that follows are the motif that every other theme quotes. */
export const title: Theme = {
  barSeconds: 1.25,
  room: TENT,
  passages: [
    [waltz, lead(calliope), oom, pah],
    [trio, lead(clarinet), oom, backing(pizzicato, 'G3', '. c c')],
    [waltz, lead(calliope), lead(musicBox, 1, -8), oom, pah, backing(horn, 'E3', '1', -11)],
  ],
};
